#include "core/practice/sheet_words.h"

#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/explain/symbols.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

Text valuesGiven(const std::vector<Quantity>& quantities) {
    std::vector<Math> values;
    std::ranges::transform(quantities, std::back_inserter(values), givenValue);
    return Text(math::list(std::move(values)));
}

void addActivations(std::vector<GivenLine>& givens, const Frame& frame, bool withSlopes) {
    const std::vector<Layer>& layers = frame.problem().network().layers();
    const bool alike =
        std::ranges::count(layers, layers.front().activation, &Layer::activation) == std::ssize(layers);
    for (std::size_t index = 0; index < (alike ? 1 : layers.size()); ++index) {
        const ActivationWords words = wordsFor(layers[index].activation);
        const bool slope = withSlopes && !goesRowByRow(frame.training.rule) &&
                           layers[index].activation != Activation::Softmax;
        givens.push_back(
            {alike
                 ? SheetText::tr("Activation")
                 : SheetText::tr("Layer %1").arg(currentLettering().layerNumber(static_cast<int>(index) + 1)),
             Text(words.title + ", ") + Text(slope ? math::list({words.definition(), words.slopeDefinition()})
                                                   : words.definition())});
    }
}

} // namespace

Math givenValue(const Quantity& quantity) {
    return math::equation(quantity.symbol, quantity.number(Worksheets::givenDecimals));
}

Math deltaDefinition(const Conventions& conventions) {
    const Math slope = Symbol::derivative({Symbol::Error}, {Symbol::Sum});
    return math::equation(Symbol{Symbol::Delta},
                          conventions.delta == DeltaSign::Descent ? math::negated(slope) : slope);
}

Math errorDefinition(const Frame& frame) {
    if (frame.problem().formula())
        return lossFormula(frame.problem());
    return math::list({lossFormula(frame.problem()),
                       math::equation(Symbol{Symbol::RowCount}, math::digits(frame.next->batchSize))});
}

std::vector<GivenLine> givensOf(const Frame& frame, const GivensWanted& wanted) {
    std::vector<GivenLine> givens;
    const Problem& problem = frame.problem();
    const std::vector<Quantity> parameters = parametersOf(frame);
    std::vector<Quantity> start;
    for (int index = 0; index < std::ssize(parameters); ++index)
        if (std::ranges::count(wanted.drawn, index) == 0)
            start.push_back(parameters[index]);
    if (!start.empty())
        givens.push_back(
            {problem.formula() ? SheetText::tr("Start") : SheetText::tr("Weights"), valuesGiven(start)});
    for (std::size_t i = 0; wanted.rows && i < frame.next->listed.size(); ++i)
        givens.push_back(
            {frame.next->batchSize == 1
                 ? SheetText::tr("Input, target")
                 : SheetText::tr("Row %1").arg(countText(problem.data()->exampleOf(frame.next->rows[i]) + 1)),
             valuesGiven(rowValues(problem.network(), frame.next->listed[i]))});
    // Of a batch that is too long to list, a question can only be on the row that is followed.
    if (wanted.rows && frame.next->listed.empty() && problem.hasNetwork())
        givens.push_back({SheetText::tr("Row %1").arg(countText(frame.next->followedExample + 1)),
                          valuesGiven(rowValues(problem.network(), frame.next->pass))});
    if (problem.hasNetwork())
        addActivations(givens, frame, wanted.formulas);
    if (!goesRowByRow(frame.training.rule)) {
        Math error = errorDefinition(frame);
        if (!wanted.formulas && problem.hasNetwork()) // which would tell δ's sign
            error = math::list({error, deltaDefinition(problem.conventions())});
        givens.push_back({SheetText::tr("Error"), Text(error)});
    }
    givens.push_back({SheetText::tr("Rule"),
                      Text(titleOf(frame.training.rule, problem) + ", ") + valuesGiven(settingsOf(frame))});
    std::vector<Math> frozen;
    frozen.reserve(frame.training.frozen.size());
    for (const int index : frame.training.frozen)
        frozen.push_back(parameters[index].symbol);
    if (!frozen.empty())
        givens.push_back({SheetText::tr("Not updated"), Text(math::list(frozen))});
    return givens;
}

QString titleOf(const Worksheets& worksheets) {
    const QString title = worksheets.title.simplified().left(160);
    return title.isEmpty() ? SheetText::tr("One step by hand") : title;
}

QString variantOf(const Sheet& sheet) {
    return sheet.variant > 0 ? SheetText::tr("Variant %1").arg(sheet.variant) : QString();
}

QString taskOf(const Sheet& sheet) {
    const Frame& frame = *sheet.frame;
    QStringList task{
        SheetText::tr("Take one training step by hand, and fill in each box to four decimal places.")};
    if (hasMemory(frame.training.rule))
        task << SheetText::tr("Keep at least two significant digits of small values.");
    if (frame.next->batchSize > 1)
        task << (frame.problem().conventions().sum
                     ? SheetText::tr(
                           "Work each row by itself; the batch's values are the sums over its rows.")
                     : SheetText::tr(
                           "Work each row by itself; the batch's values are the means over its rows."));
    if (const Network& network = frame.problem().network();
        network.depth() > 1 ||
        (currentLettering().straightThrough && network.depth() == 1 && !network.isSingleNeuron()))
        task << weightIndicesSentence();
    return task.join(' ');
}

Math formulaOf(const Sheet::Section& section, const Frame& frame) {
    return frame.problem().hasNetwork() || section.phase.kind == Phase::Update
               ? formulaOf(section.phase, frame)
               : Math();
}

Math memoryFormulasOf(const Sheet::Section& section) {
    std::vector<Math> formulas;
    const std::vector<Query>& questions = section.groups.front().questions;
    for (const Query& question : questions)
        if (const Line& line = question.line; question.topic == Topic::Update &&
                                              line.result.role != Role::Weight &&
                                              line.result.part == questions.front().line.result.part)
            formulas.push_back(line.formula());
    return math::list(std::move(formulas));
}

Math filledIn(const Query& question, const Practice& practice) {
    return givesBlankAway(question, practice) ? question.line.expression.symbols()
                                              : question.line.result.number(Worksheets::givenDecimals);
}

} // namespace downhill
