#pragma once

#include "core/scene/practice.h"

/// The migration of work that was saved in printed form, under the keys `given` and `name`. What it reads is
/// the notation of those files, which stays as it is whatever becomes of today's.
namespace downhill {

/// `given` is like “momentum; J = x²; α = 0.1, β = 0.9, m(x) = 0; x = 3”, and the answers' names are words
/// like “∂J/∂w^{(2)}_{13}”. A name that is none of ours stays words.
void migratePrintedWork(Work& work, const QString& given);

} // namespace downhill
