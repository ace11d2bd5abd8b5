#pragma once

#include "core/scene/json_keys.h"
#include "core/training/plan.h"

/// The keys `data`, `network`, `loss` and `formula` of a scene file.
namespace downhill {

constexpr auto dataKey = "data";

/// They hold a plan's problem and start. `sharedData` stands in where there is no key `data`, and the seed of
/// the plan's training, which must be read by then, fills layers that give no weights.
Keys<Plan> problemKeys(const DatasetPtr& sharedData);

/// The index of a parameter named as in `w[1,1,2]`; `place` is blamed if there is none.
int readParameterName(const JsonField& place, const QString& name, const Problem& problem);

/// A member that is such an index. The key refers to `problem`, which must outlive it.
template <class T>
Key<T> parameterKey(const char* name, int T::*index, const Problem& problem) {
    Key<T> key = keyReadBy(name, index, [&problem](const JsonField& field) {
        return readParameterName(field, field.text(), problem);
    });
    key.text = [index, &problem](const T& value) { return json::of(problem.parameterName(value.*index)); };
    return key;
}

} // namespace downhill
