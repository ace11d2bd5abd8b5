#pragma once

#include "core/model/problem.h"
#include "core/scene/json_field.h"

/// A fingerprint ties a saved state to the run that led to it. Once the file is edited by hand the two no
/// longer match, and the state is worked out afresh.
namespace downhill {

/// `course` holds the keys that decide the run, other than the data. Only their values count: not their
/// order, their layout, or how today's Downhill would write them.
QString fingerprintOf(const JsonField& course, const Problem& problem);

/// The first Downhill hashed the course as text. This spells it out as that one did, and must never change.
QString firstFingerprintOf(const JsonField& course, const Problem& problem);

} // namespace downhill
