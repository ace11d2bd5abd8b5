#include "widgets/moment.h"

#include "core/practice/progress.h"
#include "core/scene/terrain.h"

namespace downhill {

Work Moment::work() const {
    return workOn(*scene->practice, *exercise).value();
}

bool Moment::showsSlice() const {
    return isSlice(scene->surface, frame->training, problem().parameterCount());
}

} // namespace downhill
