#pragma once

#include "core/scene/json_keys.h"
#include "core/training/plan.h"

/// The keys of a scene file that decide a run: the problem, `frozen`, `training`, `changes` and `state`.
namespace downhill {

/// `holder` is the object that they are read from, if they are. `seed` overrules its own.
Keys<Plan> planKeys(const JsonField& holder, const DatasetPtr& sharedData,
                    std::optional<std::uint32_t> seed = {});

} // namespace downhill
