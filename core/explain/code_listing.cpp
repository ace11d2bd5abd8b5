#include "core/explain/code_listing.h"

#include "core/explain/numpy_code.h"
#include "core/explain/update_lines.h"

namespace downhill {
namespace {

class Listing {
public:
    explicit Listing(const Frame& frame)
        : frame_(frame),
          next_(*frame.next),
          code_(frame.problem()),
          arrays_(code_.arrays()),
          last_(frame.problem().network().depth()) {}

    std::vector<CodeLine> write() {
        const Rule rule = frame_.training.rule;
        add({Phase::TakeRows}, "x, y = X[:, rows], Y[:, rows]", valuesOf(next_.pass.a[0]));
        for (const Phase& phase : phasesOf(frame_.problem(), rule)) {
            if (phase.kind == Phase::Forward || phase.kind == Phase::Sum)
                add(phase, code_.sum(phase.layer), valuesOf(next_.pass.z[phase.layer]));
            if (phase.kind == Phase::Forward || phase.kind == Phase::Prediction)
                add(phase, code_.activation(phase.layer), valuesOf(next_.pass.a[phase.layer]));
            if (phase.kind == Phase::Compare)
                compare();
        }
        if (!goesRowByRow(rule))
            backpropagate();
        if (hasMemory(rule) || definitionOf(rule).working.front().exists())
            loopOverArrays();
        else
            for (const ParameterArray& array : arrays_)
                add({Phase::Update}, updateCode(rule, array, hasFrozen(array)),
                    valuesOf(next_.after.parameters, array));
        return lines_;
    }

private:
    static std::vector<double> valuesOf(const Signal& column) {
        const Vector values = column.col(0);
        return {values.begin(), values.end()};
    }

    static std::vector<double> valuesOf(const Vector& theta, const ParameterArray& array) {
        const Vector values = theta(array.indices);
        return {values.begin(), values.end()};
    }

    void add(const Phase& phase, const QString& code, std::vector<double> values = {}) {
        lines_.push_back({code, phase, std::move(values)});
    }

    bool hasFrozen(const ParameterArray& array) const {
        return std::ranges::any_of(array.indices,
                                   [this](int index) { return frame_.training.isFrozen(index); });
    }

    void compare() {
        std::vector<double> values(next_.pass.y.rows());
        for (int j = 0; j < std::ssize(values); ++j)
            values[j] = comparisonLine(frame_, j).result.value;
        add({Phase::Compare}, comparisonCode(frame_.training.rule), std::move(values));
    }

    void backpropagate() {
        add({Phase::Error}, "J = " + code_.error() + (frame_.problem().penalty().any() ? " + penalty" : ""),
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

    void loopOverArrays() {
        const auto listOf = [this](const QString& prefix) {
            QStringList names;
            for (const ParameterArray& array : arrays_)
                names << prefix + array.name;
            return '[' + names.join(", ") + ']';
        };
        const Training& training = frame_.training;
        for (const QString& code : ruleLoop(training.rule, listOf({}), listOf("d"),
                                            training.frozen.empty() ? QString() : listOf("free_")))
            add({Phase::Update}, code);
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
