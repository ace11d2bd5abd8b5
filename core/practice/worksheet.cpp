#include "core/practice/worksheet.h"

#include "core/explain/numbers.h"
#include "core/export/csv.h"
#include "core/export/rerun.h"
#include "core/notation/markup.h"
#include "core/practice/variants.h"
#include "core/scene/homework_terms.h"
#include "core/support/give_way.h"
#include "core/support/input_error.h"
#include "core/support/language.h"

#include "core/practice/practice_words.h"
#include <QBuffer>
#include <QCoreApplication>

namespace downhill {
namespace {

struct WorksheetText {
    Q_DECLARE_TR_FUNCTIONS(WorksheetText)
};

QString rowLabel(const StepRecord& next, int example) {
    return next.batchSize > 1 ? WorksheetText::tr("Row %1").arg(countText(example + 1)) : QString();
}

/// The values of the row that the frame follows. Those of the batch come after the last row's.
void addGroups(Sheet& sheet, const FramePtr& frame) {
    const StepRecord& next = *frame->next;
    const QString row = rowLabel(next, next.followedExample);
    const QString batch = next.batchSize > 1 ? WorksheetText::tr("Batch") : QString();
    std::vector<Query> questions = questionsOf(*frame);
    std::ranges::stable_partition(questions, std::not_fn(&Query::ofBatch));
    for (Query& question : questions) {
        if (question.ofBatch && next.followed + 1 < next.batchSize)
            break;
        const QString& label = question.ofBatch ? batch : row;
        std::vector<Sheet::Group>& groups = sheet.sections[question.phase].groups;
        if (groups.empty() || groups.back().label != label)
            groups.push_back({label, frame, {}});
        groups.back().questions.push_back(std::move(question));
    }
}

Sheet sheetOf(const Scene& scene, int variant, const Practice& practice) {
    Run run = runAtPosition(scene);
    Sheet sheet{variant, std::make_shared<const Frame>(frameOf(run, {.withVerdict = false})), {}};
    for (const Phase& phase : phasesOf(scene.plan.problem, sheet.frame->training.rule))
        sheet.sections.push_back({phase, {}});
    addGroups(sheet, sheet.frame);
    for (int row = 1; row < sheet.frame->next->batchSize; ++row)
        addGroups(sheet,
                  std::make_shared<const Frame>(frameOf(run, {.followed = row, .withVerdict = false})));

    // New weights stand in the order of their gradients, and the biases follow.
    for (Sheet::Section& section : sheet.sections)
        if (section.phase.kind == Phase::Update)
            std::ranges::stable_partition(section.groups.front().questions, [&scene](const Query& question) {
                return !scene.plan.problem.isBias(question.line.result.part.parameter);
            });

    // What comes after the last blank is of no use to the student.
    const auto hasBlank = [&practice](const Sheet::Section& section) {
        return std::ranges::any_of(section.groups, [&practice](const Sheet::Group& group) {
            return std::ranges::any_of(group.questions, [&practice](const Query& question) {
                return practice.asks(question.topic);
            });
        });
    };
    while (!hasBlank(sheet.sections.back()))
        sheet.sections.pop_back();
    std::erase_if(sheet.sections, [](const Sheet::Section& section) { return section.groups.empty(); });
    return sheet;
}

std::vector<Text> instructionsOf(const Scene& homework, const HomeworkTerms& terms) {
    std::vector<Text> paragraphs;
    for (const QString& line : homework.notes.split('\n', Qt::SkipEmptyParts))
        paragraphs.push_back(readText(line.startsWith("- ") ? "•" + line.mid(1) : line));
    paragraphs.emplace_back(
        WorksheetText::tr("Points: %1, shared equally among the boxes.").arg(shortText(terms.points)));
    return paragraphs;
}

void forEachBlank(const Sheet& sheet, const Practice& practice,
                  const std::function<void(const Sheet::Group&, const Query&)>& visit) {
    for (const Sheet::Section& section : sheet.sections)
        for (const Sheet::Group& group : section.groups)
            for (const Query& question : group.questions)
                if (practice.asks(question.topic))
                    visit(group, question);
}

/// `visit` is told each one's row, where the batch has several.
void forEachGiven(const Frame& frame, const std::function<void(const QString&, const Quantity&)>& visit) {
    const StepRecord& next = *frame.next;
    for (const Quantity& parameter : parametersOf(frame))
        visit({}, parameter);
    for (std::size_t i = 0; i < next.listed.size(); ++i)
        for (const Quantity& value : rowValues(frame.problem().network(), next.listed[i]))
            visit(rowLabel(next, frame.problem().data()->exampleOf(next.rows[i])), value);
    for (const Quantity& setting : settingsOf(frame))
        visit({}, setting);
}

QString columnName(const QString& value, const QString& row) {
    return row.isEmpty() ? value : value + " (" + row + ')';
}

} // namespace

Worksheets makeWorksheets(Scene scene, const WorksheetOrder& order) {
    scene.practice = order.practice;
    if (const QString refusal = pencilRefusal(scene); !refusal.isEmpty())
        throw InputError(refusal);
    Worksheets worksheets{translated(scene.title), order, {}};
    if (const HomeworkTerms* terms = termsOf(scene))
        worksheets.instructions = instructionsOf(scene, *terms);
    if (order.variants == 0)
        worksheets.sheets.push_back(sheetOf(scene, 0, order.practice));
    Variants variants(scene, order.seed);
    for (int number = 1; number <= order.variants; ++number) {
        giveWay();
        worksheets.sheets.push_back(sheetOf(variants.next(), number, order.practice));
    }
    return worksheets;
}

bool givesBlankAway(const Query& question, const Practice& practice) {
    return std::ranges::any_of(question.given, [&](const Quantity& operand) {
        if (question.topic == Topic::Gradient)
            return practice.asks(Topic::Delta) && operand.symbol.kind == Symbol::Delta;
        return question.topic == Topic::Activation && practice.asks(Topic::Sum) &&
               operand.value == question.line.result.value;
    });
}

QByteArray answerTable(const Worksheets& worksheets, const CsvStyle& style) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    CsvWriter csv(file, style);
    const Practice& practice = worksheets.order.practice;
    csv.text(WorksheetText::tr("variant"));
    forEachBlank(worksheets.sheets.front(), practice,
                 [&csv](const Sheet::Group& group, const Query& question) {
                     csv.text(columnName(titleOf(question), question.ofBatch ? QString() : group.label));
                 });
    forEachGiven(*worksheets.sheets.front().frame, [&csv](const QString& row, const Quantity& given) {
        csv.text(WorksheetText::tr("given %1").arg(columnName(plainText(given.symbol), row)));
    });
    csv.endRow();
    for (const Sheet& sheet : worksheets.sheets) {
        csv.number(std::max(1, sheet.variant));
        forEachBlank(sheet, practice, [&csv](const Sheet::Group&, const Query& question) {
            csv.number(printNumber(question.line.result.value, Worksheets::decimals).value); // as in the key
        });
        forEachGiven(*sheet.frame, [&csv](const QString&, const Quantity& given) {
            csv.number(printNumber(given.value, Worksheets::givenDecimals).value);
        });
        csv.endRow();
    }
    return csv.finish() ? file.data() : QByteArray();
}

} // namespace downhill
