#include "core/explain/matrix_form.h"

#include "core/explain/quantities.h"

namespace downhill {
namespace {

/// The matrices of one layer.
class LayerTerms {
public:
    LayerTerms(const Frame& frame, int layer)
        : frame_(frame), q_(frame), network_(frame.problem().network), l_(layer) {}

    QString marked(const QString& letter) const {
        return network_.depth() > 1 ? letter + "^{(" + QString::number(l_) + ")}" : letter;
    }

    static MatrixTerm matrix(const QString& symbol, int rows, int columns,
                             const std::function<Quantity(int, int)>& cell) {
        MatrixTerm term{symbol, {}, std::max(rows, columns) > MatrixTerm::mostShown};
        term.cells.resize(std::min(rows, MatrixTerm::mostShown));
        for (int row = 0; row < std::ssize(term.cells); ++row)
            for (int column = 0; column < std::min(columns, MatrixTerm::mostShown); ++column)
                term.cells[row].push_back(cell(row, column));
        return term;
    }

    MatrixTerm ofNeurons(const QString& symbol, Quantity (Quantities::*value)(int, int) const) const {
        return matrix(symbol, network_.width(l_), 1, [&](int j, int) { return (q_.*value)(l_, j); });
    }

    MatrixTerm ofParameters(const QString& symbol, bool biases,
                            const std::function<Quantity(int)>& value) const {
        return matrix(symbol, network_.width(l_), biases ? 1 : network_.width(l_ - 1), [&](int j, int k) {
            return value(network_.indexOf({l_, j, biases ? Place::bias : k}));
        });
    }

    QString letter(bool biases) const { return marked(biases ? "b" : "W"); }
    MatrixTerm parameters(bool biases) const {
        return ofParameters(letter(biases), biases, [this](int index) { return q_.parameter(index); });
    }
    MatrixTerm z() const { return ofNeurons(marked("z"), &Quantities::z); }
    MatrixTerm a() const {
        return ofNeurons(l_ == 0 ? "x" : (l_ == network_.depth() ? "ŷ" : marked("a")), &Quantities::a);
    }
    MatrixTerm y() const {
        return matrix("y", network_.width(l_), 1, [this](int j, int) { return q_.y(j); });
    }
    MatrixTerm slope() const { return ofNeurons("f ′(" + marked("z") + ')', &Quantities::slope); }
    MatrixTerm delta() const { return ofNeurons(marked("δ"), &Quantities::delta); }

    MatrixTerm softmaxJacobian() const {
        return matrix("∂ŷ/∂z", network_.width(l_), network_.width(l_), [this](int j, int k) {
            return Quantity{"∂", q_.a(l_, j).value * ((j == k ? 1 : 0) - q_.a(l_, k).value)};
        });
    }

    MatrixTerm rowGradient(bool biases) const {
        return ofParameters("∂" + q_.rowErrorSymbol() + "/∂" + letter(biases), biases,
                            [this](int index) { return q_.rowGradient(index); });
    }

    MatrixEquation sums() const {
        MatrixEquation equation{z(), {"="}, parameters(false), {"·"}, LayerTerms(frame_, l_ - 1).a()};
        if (network_.layer(l_).hasBias)
            equation.insert(equation.end(), {{"+"}, parameters(true)});
        return equation;
    }

    MatrixEquation update(bool biases) const {
        const MatrixTerm after =
            ofParameters(letter(biases), biases, [this](int index) { return q_.updated(index); });
        const MatrixTerm change = ofParameters("Δ" + letter(biases), biases, [this](int index) {
            return Quantity{"Δ", frame_.next->update.change[index], Role::Gradient, Part::ofParameter(index)};
        });
        return {after, {"←"}, parameters(biases), {"+"}, change};
    }

private:
    const Frame& frame_;
    Quantities q_;
    const Network& network_;
    int l_;
};

MatrixTerm transposed(const MatrixTerm& term) {
    const QString symbol = (term.symbol.size() > 1 ? '(' + term.symbol + ')' : term.symbol) + "^{T}";
    MatrixTerm turned = LayerTerms::matrix(symbol, static_cast<int>(term.cells.front().size()),
                                           static_cast<int>(term.cells.size()),
                                           [&](int row, int column) { return term.cells[column][row]; });
    turned.isCut = term.isCut;
    return turned;
}

} // namespace

std::vector<MatrixEquation> matrixForm(const Frame& frame, const Phase& phase, int layer) {
    const Network& network = frame.problem().network;
    const int l = phase.layer > 0 ? phase.layer : layer;
    const LayerTerms own(frame, l);
    const LayerTerms last(frame, network.depth());
    const bool hasBias = network.layer(l).hasBias;
    switch (phase.kind) {
    case Phase::TakeRows: return {{LayerTerms(frame, 0).a(), {","}, last.y()}};
    case Phase::Sum: return {own.sums()};
    case Phase::Prediction: return {{own.a(), {"= f ("}, own.z(), {")"}}};
    case Phase::Forward: return {own.sums(), {own.a(), {"= f ("}, own.z(), {")"}}};
    case Phase::Error:
    case Phase::Compare:
        return {{last.ofNeurons("ŷ − y", &Quantities::blame), {"="}, last.a(), {"−"}, last.y()}};
    case Phase::OutputDelta:
        if (frame.problem().loss == Loss::CrossEntropy)
            return {{own.delta(), {"="}, own.a(), {"−"}, own.y()}};
        if (!frame.problem().hasPlainOutput())
            return {{own.delta(),
                     {"="},
                     own.softmaxJacobian(),
                     {"·"},
                     own.ofNeurons("ŷ − y", &Quantities::blame)}};

        return {{own.delta(), {"="}, own.ofNeurons("ŷ − y", &Quantities::blame), {"⊙"}, own.slope()}};
    case Phase::HiddenDelta: {
        const LayerTerms after(frame, l + 1);
        return {{own.delta(),
                 {"= ("},
                 transposed(after.parameters(false)),
                 {"·"},
                 after.delta(),
                 {") ⊙"},
                 own.slope()}};
    }
    case Phase::BiasGradient:
        return hasBias ? std::vector<MatrixEquation>{{own.rowGradient(true), {"="}, own.delta()}}
                       : std::vector<MatrixEquation>();
    case Phase::WeightGradient:
        return {
            {own.rowGradient(false), {"="}, own.delta(), {"·"}, transposed(LayerTerms(frame, l - 1).a())}};
    case Phase::Update:
    case Phase::StopTest: break;
    }
    return hasBias ? std::vector{own.update(false), own.update(true)}
                   : std::vector<MatrixEquation>{own.update(false)};
}

} // namespace downhill
