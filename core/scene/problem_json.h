#pragma once

#include "core/model/problem.h"
#include "core/scene/json_field.h"
#include "core/scene/json_text.h"

/// The keys `data`, `network`, `loss` and `formula` of a scene file.
namespace downhill {

struct ProblemAndStart {
    Problem problem;
    Vector start;
    Initial initial = Initial::Xavier;
};

/// `sharedData` stands in where there is no key `data`; `seed` fills layers that give no weights.
ProblemAndStart readProblem(const JsonField& holder, const DatasetPtr& sharedData, std::uint32_t seed);

void writeProblem(json::Object& holder, const Problem& problem, const Vector& start, Initial initial,
                  const DatasetPtr& sharedData);

/// The index of a parameter named as in `w[1,1,2]`; `place` is blamed if there is none.
int readParameterName(const JsonField& place, const QString& name, const Problem& problem);

} // namespace downhill
