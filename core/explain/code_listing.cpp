#include "core/explain/code_listing.h"

#include "core/explain/numpy_code.h"

namespace downhill {
namespace {

class Listing {
public:
    explicit Listing(const Frame& frame)
        : frame_(frame),
          next_(*frame.next),
          code_(frame.problem()),
          arrays_(code_.arrays()),
          last_(frame.problem().network.depth()) {}

    std::vector<CodeLine> write() {
        const Rule rule = frame_.training.rule;
        add({Phase::TakeRows}, "x, y = X[:, rows], Y[:, rows]", valuesOf(next_.pass.a[0]));
        for (int l = 1; l <= last_; ++l) {
            const bool split = rule == Rule::Perceptron;
            add({split ? Phase::Sum : Phase::Forward, l}, code_.sum(l), valuesOf(next_.pass.z[l]));
            add({split ? Phase::Prediction : Phase::Forward, l}, code_.activation(l),
                valuesOf(next_.pass.a[l]));
        }
        if (goesRowByRow(rule)) {
            correct();
        } else {
            backpropagate();
            descend();
        }
        return lines_;
    }

private:
    static std::vector<double> valuesOf(const Signal& column, double factor = 1) {
        std::vector<double> values;
        for (int j = 0; j < column.rows(); ++j)
            values.push_back(factor * column(j, 0));
        return values;
    }

    static std::vector<double> valuesOf(const Vector& theta, const ParameterArray& array) {
        std::vector<double> values;
        for (const int index : array.indices)
            values.push_back(theta[index]);
        return values;
    }

    void add(const Phase& phase, const QString& code, std::vector<double> values = {}) {
        lines_.push_back({code, phase, std::move(values)});
    }

    /// Frozen entries are masked by an array of 0s and 1s.
    QString mask(const ParameterArray& array) const {
        const auto isFrozen = [this](int index) { return frame_.training.isFrozen(index); };
        return std::ranges::any_of(array.indices, isFrozen) ? " * free_" + array.name : QString();
    }

    void correct() {
        add({Phase::Compare}, "E = y - a", valuesOf(next_.pass.blame.back(), -1));
        for (const ParameterArray& array : arrays_)
            add({Phase::Update}, NetworkCode::correction(frame_.training.rule, array) + mask(array),
                valuesOf(next_.after.parameters, array));
    }

    void backpropagate() {
        add({Phase::Error}, "J = " + code_.error() + (frame_.problem().penalty.any() ? " + penalty" : ""),
            {next_.batchLoss});
        for (int l = last_; l >= 1; --l)
            add({l == last_ ? Phase::OutputDelta : Phase::HiddenDelta, l}, code_.delta(l),
                valuesOf(next_.pass.delta[l]));
        for (const bool biases : {true, false})
            for (const ParameterArray& array : arrays_)
                if (array.biases == biases)
                    add({biases ? Phase::BiasGradient : Phase::WeightGradient}, code_.gradient(array),
                        valuesOf(next_.gradient, array));
    }

    void descend() {
        QStringList names;
        QStringList gradients;
        for (const ParameterArray& array : arrays_) {
            names << array.name;
            gradients << 'd' + array.name + mask(array);
            if (!hasMemory(frame_.training.rule))
                add({Phase::Update}, array.name + " -= rate * " + gradients.back(),
                    valuesOf(next_.after.parameters, array));
        }
        if (!hasMemory(frame_.training.rule))
            return;
        add({Phase::Update}, "for w, g, m, v, t in zip([" + names.join(", ") + "], [" + gradients.join(", ") +
                                 "], momenta, squares, counts):");
        for (const QString& code : ruleCode(frame_.training.rule))
            add({Phase::Update}, "    " + code);
    }

    const Frame& frame_;
    const StepRecord& next_;
    NetworkCode code_;
    std::vector<ParameterArray> arrays_;
    int last_;
    std::vector<CodeLine> lines_;
};

} // namespace

std::vector<CodeLine> codeListing(const Frame& frame) {
    return Listing(frame).write();
}

} // namespace downhill
