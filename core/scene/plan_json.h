#pragma once

#include "core/scene/json_field.h"
#include "core/scene/json_text.h"
#include "core/training/plan.h"

/// The keys of a scene file that decide a run: the problem, `frozen`, `training`, `changes` and `state`.
namespace downhill {

QStringList planKeys();

Plan readPlan(const JsonField& holder, const DatasetPtr& sharedData, std::optional<std::uint32_t> seed = {});

void writePlan(json::Object& holder, const Plan& plan, const DatasetPtr& sharedData = {});

} // namespace downhill
