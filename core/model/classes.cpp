#include "core/model/classes.h"

namespace downhill {

DatasetPtr withClassesOf(Activation output, const DatasetPtr& data) {
    const auto& classes = definitionOf(output).classes;
    if (!classes || !data->lowClass() || data->lowClass() == classes->from)
        return data;
    const double low = classes->from;
    Examples examples = data->examples();
    examples.targets = examples.targets.unaryExpr([low](double y) { return y == 1 ? y : low; });
    return std::make_shared<const Dataset>(std::move(examples), data->preparation());
}

} // namespace downhill
