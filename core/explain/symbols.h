#pragma once

#include "core/training/plan.h"

/// The one notation of the screen, the command line and the manual. Symbols are markup (see markup.h).
namespace downhill {

/// w₁, w₂ and b for a single neuron; with several layers, w⁽²⁾₁₃ leads to neuron 1 of layer 2 from input 3.
QString parameterSymbol(const Problem& problem, int index);
QString gradientSymbol(const Problem& problem, int index);

/// `letter` with the indices that the network needs, as in z, δ₂ or a⁽¹⁾₂.
QString neuronSymbol(const Network& network, const QString& letter, int layer, int neuron);
/// What a neuron puts out: x in layer 0, ŷ in the last, and a between.
QString outputSymbol(const Network& network, int layer, int neuron);
QString targetSymbol(const Network& network, int neuron);

QString derivedSymbol(const Derived& derived, int ownInputs);

// Plain text: the data's own name if it has one, and else the symbol.
QString inputLabel(const Problem& problem, int input);
QString targetLabel(const Problem& problem, int target);
QString classLabel(const Problem& problem, int index);

/// The error in use, as books differ on its ½ and its mean.
QString lossFormula(const Problem& problem);

struct ActivationWords {
    QString title;
    QString formula;    ///< markup, the right side of f(z) =
    QString derivative; ///< markup, the right side of f′(z) =
};
ActivationWords wordsFor(Activation activation);

QString titleOf(Rule rule);
/// In the order of Scaling.
QStringList scalingTitles();
QString titleOf(Schedule schedule);

/// What tells a run from others, such as “Adam, α 0.1, batch 10”.
QString nameOfRun(const Training& training, int rows);

} // namespace downhill
