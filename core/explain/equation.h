#pragma once

#include "core/model/problem.h"

/// A network learns from scaled inputs, so its first weights are not those of the user's own numbers.
namespace downhill {

/// θ for a network that is fed the data as it stands in the table, and gives the same answers. A product
/// of inputs then takes those as they stand too, and only a sine still takes the scaled one.
struct Unscaled {
    Vector parameters;
    Vector intercepts; ///< of the first layer's neurons, which need one even if they have no bias
};
Unscaled inDataUnits(const Problem& problem, const Vector& theta);

/// The input that an unscaled weight multiplies, as plain text.
QString unscaledInputLabel(const Problem& problem, int input);

/// “mark = 2·hours + 10”: a neuron of the first layer in the data's units, as plain text. It has the digits
/// that give the sum to a part in 10 to the power `digits` of its spread.
QString equationText(const Problem& problem, const Vector& theta, int neuron, int digits);

/// “x₁ = (hours − 4)/2”, for each input up to `most`.
QStringList scalingTexts(const Problem& problem, int most);

} // namespace downhill
