#include "core/explain/matrix_form.h"

#include "core/explain/quantities.h"
#include "core/explain/symbols.h"
#include "core/explain/term_expressions.h"
#include "core/explain/update_lines.h"
#include "core/support/noise.h"

namespace downhill {
namespace {

const MatrixTerm equalsSign{{Math::Relation, "="}};
const MatrixTerm minusSign{{Math::Operation, "−"}};
const MatrixTerm timesSign{{Math::Operation, "·"}};
const MatrixTerm itemwiseSign{{Math::Operation, "⊙"}};
const MatrixTerm opening{.symbol = {}, .nesting = 1};
const MatrixTerm closing{.symbol = {}, .nesting = -1};

MatrixTerm matrixTerm(const Math& symbol, int rows, int columns,
                      const std::function<Quantity(int, int)>& cell) {
    MatrixTerm term{symbol, {}, std::max(rows, columns) > MatrixTerm::mostShown};
    term.cells.resize(std::min(rows, MatrixTerm::mostShown));
    for (int row = 0; row < std::ssize(term.cells); ++row)
        for (int column = 0; column < std::min(columns, MatrixTerm::mostShown); ++column)
            term.cells[row].push_back(cell(row, column));
    return term;
}

MatrixTerm transposedTerm(const MatrixTerm& term) {
    MatrixTerm turned = matrixTerm(math::transposed(term.symbol), static_cast<int>(term.cells.front().size()),
                                   static_cast<int>(term.cells.size()),
                                   [&](int row, int column) { return term.cells[column][row]; });
    turned.isCut = term.isCut;
    return turned;
}

/// The matrices of one layer.
class LayerTerms {
public:
    LayerTerms(const Frame& frame, int layer)
        : frame_(frame), q_(frame), network_(frame.problem().network()), l_(layer) {}

    Symbol marked(Symbol::Kind kind) const { return {kind, network_.depth() > 1 ? l_ : 0}; }

    MatrixTerm ofNeurons(const Math& symbol, Quantity (Quantities::*value)(int, int) const) const {
        return matrixTerm(symbol, network_.width(l_), 1, [&](int j, int) { return (q_.*value)(l_, j); });
    }

    MatrixTerm ofParameters(const Math& symbol, bool biases,
                            const std::function<Quantity(int)>& value) const {
        if (byInput_ && !biases)
            return matrixTerm(symbol, network_.width(l_ - 1), network_.width(l_), [&](int k, int j) {
                return value(network_.indexOf({l_, j, k}));
            });
        return matrixTerm(symbol, network_.width(l_), biases ? 1 : network_.width(l_ - 1), [&](int j, int k) {
            return value(network_.indexOf({l_, j, biases ? Place::bias : k}));
        });
    }

    Symbol letter(bool biases) const { return marked(biases ? biasKind(conventions_) : Symbol::Weights); }
    MatrixTerm parameters(bool biases) const {
        return ofParameters(letter(biases), biases, [this](int index) { return q_.parameter(index); });
    }
    MatrixTerm weightsForward() const {
        return byInput_ ? transposedTerm(parameters(false)) : parameters(false);
    }
    MatrixTerm weightsBack() const {
        return byInput_ ? parameters(false) : transposedTerm(parameters(false));
    }
    MatrixTerm z() const { return ofNeurons(marked(Symbol::Sum), &Quantities::z); }
    MatrixTerm a() const {
        return ofNeurons(
            l_ == 0 ? Symbol{Symbol::Input}
                    : (l_ == network_.depth() ? Symbol{Symbol::Prediction} : marked(Symbol::Activation)),
            &Quantities::a);
    }
    MatrixTerm y() const {
        return matrixTerm(Symbol{Symbol::Target}, network_.width(l_), 1,
                          [this](int j, int) { return q_.y(j); });
    }
    MatrixTerm slope() const {
        return ofNeurons(Symbol::composed(Symbol::Slope, {marked(Symbol::Sum)}), &Quantities::slope);
    }
    MatrixTerm delta() const { return ofNeurons(marked(Symbol::Delta), &Quantities::delta); }

    MatrixTerm miss() const {
        return matrixTerm((Expression(Symbol{Symbol::Prediction}) - Symbol{Symbol::Target}).symbols(),
                          network_.width(l_), 1, [this](int j, int) {
                              Quantity cell = q_.blame(l_, j);
                              cell.value = unlessNoise(q_.a(l_, j).value - q_.y(j).value, q_.y(j).value);
                              return cell;
                          });
    }

    /// ∂J/∂ŷ with the sign that δ has.
    MatrixTerm outputPull() const {
        return matrixTerm(inGeneral(pullOf(frame_.problem())).symbols(), network_.width(l_), 1,
                          [this](int j, int) {
                              Quantity cell = q_.blame(l_, j);
                              cell.value *= conventions_.deltaSign();
                              return cell;
                          });
    }

    /// The row's gradient as δ, for the biases, or as δ times what comes in.
    MatrixEquation gradients(bool biases) const {
        MatrixEquation equation{rowGradient(biases), equalsSign};
        if (signOfShare(frame_.problem(), network_.indexOf({l_, 0, biases ? Place::bias : 0})) < 0)
            equation.push_back({math::sign("−")});
        const MatrixTerm comingIn = LayerTerms(frame_, l_ - 1).a();
        equation.push_back(byInput_ && !biases ? comingIn : delta());
        if (!biases)
            equation.insert(equation.end(), {timesSign, transposedTerm(byInput_ ? delta() : comingIn)});
        return equation;
    }

    /// For a rule that goes row by row.
    MatrixEquation comparison() const {
        const bool byMargin = definitionOf(frame_.training.rule).reads(Letter::Margin);
        const MatrixTerm result =
            matrixTerm(Symbol{byMargin ? Symbol::Margin : Symbol::Miss}, network_.width(l_), 1,
                       [this](int j, int) { return comparisonLine(frame_, j).result; });
        return {result, equalsSign, y(), byMargin ? itemwiseSign : minusSign, byMargin ? z() : a()};
    }

    MatrixEquation outputDelta() const {
        const Problem& problem = frame_.problem();
        const bool turned = conventions_.delta == DeltaSign::Descent;
        if (problem.loss() == Loss::CrossEntropy &&
            (network_.output() != Activation::Softmax || problem.targetsAddUpToOne()))
            return {delta(), equalsSign, turned ? y() : a(), minusSign, turned ? a() : y()};
        if (definitionOf(problem.loss()).isMatched())
            return {delta()};
        if (!problem.hasPlainOutput())
            return {delta(), equalsSign, softmaxJacobian(), timesSign, outputPull()};
        return {delta(), equalsSign, outputPull(), itemwiseSign, slope()};
    }

    MatrixEquation hiddenDelta() const {
        const LayerTerms after(frame_, l_ + 1);
        return {delta(), equalsSign,   opening, after.weightsBack(), timesSign, after.delta(),
                closing, itemwiseSign, slope()};
    }

    MatrixTerm softmaxJacobian() const {
        return matrixTerm(Symbol::derivative({Symbol::Prediction}, {Symbol::Sum}), network_.width(l_),
                          network_.width(l_), [this](int j, int k) {
                              return Quantity{{}, q_.a(l_, j).value * ((j == k ? 1 : 0) - q_.a(l_, k).value)};
                          });
    }

    MatrixTerm rowGradient(bool biases) const {
        return ofParameters(Symbol::derivative(q_.rowErrorSymbol(), letter(biases)), biases,
                            [this](int index) { return q_.rowGradient(index); });
    }

    MatrixEquation sums() const {
        MatrixEquation equation{z(), equalsSign, weightsForward(), timesSign, LayerTerms(frame_, l_ - 1).a()};
        if (network_.layer(l_).hasBias)
            equation.insert(equation.end(),
                            {{math::operation(conventions_.threshold ? "−" : "+")}, parameters(true)});
        return equation;
    }

    MatrixEquation activations() const {
        return {a(), equalsSign, {Symbol{Symbol::Function}}, opening, z(), closing};
    }

    MatrixEquation update(bool biases) const {
        const MatrixTerm after =
            ofParameters(letter(biases), biases, [this](int index) { return q_.updated(index); });
        const MatrixTerm change =
            ofParameters(Symbol::composed(Symbol::Change, {letter(biases)}), biases, [this](int index) {
                return Quantity{{},
                                writtenSign(frame_.problem(), index) * frame_.next->update.change[index],
                                Role::Gradient,
                                Part::ofParameter(index)};
            });
        return {after, {{Math::Relation, "←"}}, parameters(biases), {math::operation("+")}, change};
    }

private:
    const Frame& frame_;
    Quantities q_;
    const Network& network_;
    const Conventions& conventions_ = frame_.problem().conventions();
    bool byInput_ = currentLettering().inputFirst; ///< W has a row for each input, and not for each neuron
    int l_;
};

} // namespace

std::vector<MatrixEquation> matrixForm(const Frame& frame, const Phase& phase, int layer) {
    const Network& network = frame.problem().network();
    const int l = phase.layer > 0 ? phase.layer : layer;
    const LayerTerms own(frame, l);
    const LayerTerms last(frame, network.depth());
    const bool hasBias = network.layer(l).hasBias;
    switch (phase.kind) {
    case Phase::TakeRows: return {{LayerTerms(frame, 0).a(), {{Math::Comma, ","}}, last.y()}};
    case Phase::Sum: return {own.sums()};
    case Phase::Prediction: return {own.activations()};
    case Phase::Forward: return {own.sums(), own.activations()};
    case Phase::Error: return {{last.miss(), equalsSign, last.a(), minusSign, last.y()}};
    case Phase::Compare: return {last.comparison()};
    case Phase::OutputDelta: return {own.outputDelta()};
    case Phase::HiddenDelta: return {own.hiddenDelta()};
    case Phase::BiasGradient:
        return hasBias ? std::vector<MatrixEquation>{own.gradients(true)} : std::vector<MatrixEquation>();
    case Phase::WeightGradient: return {own.gradients(false)};
    case Phase::Update:
    case Phase::StopTest: break;
    }
    return hasBias ? std::vector{own.update(false), own.update(true)}
                   : std::vector<MatrixEquation>{own.update(false)};
}

Math matrixMath(const MatrixEquation& equation, int decimals) {
    std::vector<Math> rows(1); // one for each bracket that is open
    for (const MatrixTerm& term : equation) {
        Math table{Math::Table, "r"};
        for (const std::vector<Quantity>& cells : term.cells) {
            table << Math();
            for (const Quantity& cell : cells)
                table.parts.back() << cell.number(decimals);
        }
        if (term.nesting > 0) {
            rows.emplace_back();
        } else if (term.nesting < 0) {
            rows[rows.size() - 2] << math::brackets(std::move(rows.back()));
            rows.pop_back();
        } else {
            rows.back() << (term.cells.empty()
                                ? term.symbol
                                : Math{Math::Labelled, {}, {math::brackets(table, "[]"), term.symbol}});
        }
    }
    return rows.front();
}

} // namespace downhill
