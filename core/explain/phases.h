#pragma once

#include "core/notation/symbol.h"
#include "core/training/plan.h"

namespace downhill {

/// One part of a step.
struct Phase {
    enum Kind {
        TakeRows,
        Forward,
        Sum,        ///< the perceptron's forward pass, first half
        Prediction, ///< and second half
        Error,
        Compare, ///< of the answer with the target, for the rules that use no gradient
        OutputDelta,
        HiddenDelta,
        BiasGradient,
        WeightGradient,
        Update,
        StopTest,
    };

    Kind kind;
    int layer = 0;

    bool operator==(const Phase&) const = default;
};

std::vector<Phase> phasesOf(const Problem& problem, Rule rule);

/// How much of a step has been worked out by the end of one of its phases. All else stays hidden.
class Known {
public:
    /// The whole step is known.
    Known() = default;
    Known(std::vector<Phase> phases, int index);

    /// The student is still working that phase out, and has found only the values with these symbols.
    Known(std::vector<Phase> phases, int index, std::vector<Symbol> found);

    bool isPending() const { return pending_; }
    bool hasFound(const Symbol& symbol) const { return std::ranges::count(found_, symbol) > 0; }

    /// None if the step is shown whole.
    std::optional<Phase> phase() const;

    bool sum(int layer) const { return has({Phase::Forward, layer}) || has({Phase::Sum, layer}) || update(); }
    bool activation(int layer) const {
        return layer == 0 || has({Phase::Forward, layer}) || has({Phase::Prediction, layer}) || update();
    }
    bool error() const { return has({Phase::Error}) || has({Phase::Compare}) || update(); }
    bool delta(int layer) const {
        return has({Phase::OutputDelta, layer}) || has({Phase::HiddenDelta, layer});
    }
    bool gradient(bool ofBias) const { return has({ofBias ? Phase::BiasGradient : Phase::WeightGradient}); }
    bool update() const { return has({Phase::Update}); }

    bool operator==(const Known&) const = default;

private:
    bool has(const Phase& phase) const;

    std::vector<Phase> done_;
    bool pending_ = false;
    std::vector<Symbol> found_;
};

} // namespace downhill
