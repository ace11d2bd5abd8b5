#include "core/practice/worksheet.h"

#include "core/explain/numbers.h"
#include "core/export/csv.h"
#include "core/export/rerun.h"
#include "core/practice/variants.h"
#include "core/support/input_error.h"
#include "core/support/language.h"

#include <QBuffer>
#include <QCoreApplication>

namespace downhill {
namespace {

struct WorksheetText {
    Q_DECLARE_TR_FUNCTIONS(WorksheetText)
};

void addGroups(Sheet& sheet, const Frame& frame, bool ofBatch, const QString& label) {
    for (Query& question : questionsOf(frame)) {
        if (question.ofBatch != ofBatch)
            continue;
        std::vector<Sheet::Group>& groups = sheet.sections[question.phase].groups;
        if (groups.empty() || groups.back().label != label)
            groups.push_back({label, {}});
        groups.back().questions.push_back(std::move(question));
    }
}

Sheet sheetOf(const Scene& scene, int variant, const Practice& practice) {
    Run run = runAtPosition(scene);
    Sheet sheet{variant, std::make_shared<const Frame>(frameOf(run, {.withVerdict = false})), {}};
    for (const Phase& phase : phasesOf(scene.plan.problem, sheet.frame->training.rule))
        sheet.sections.push_back({phase, {}});
    const int rows = sheet.frame->next->batchSize;
    for (int row = 0; row < rows; ++row) {
        const Frame frame = frameOf(run, {.followed = row, .withVerdict = false});
        addGroups(sheet, frame, false,
                  rows > 1 ? WorksheetText::tr("Row %1").arg(countText(frame.next->followedExample + 1))
                           : QString());
    }
    addGroups(sheet, *sheet.frame, true, rows > 1 ? WorksheetText::tr("Batch") : QString());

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

void forEachBlank(const Sheet& sheet, const Practice& practice,
                  const std::function<void(const Sheet::Group&, const Query&)>& visit) {
    for (const Sheet::Section& section : sheet.sections)
        for (const Sheet::Group& group : section.groups)
            for (const Query& question : group.questions)
                if (practice.asks(question.topic))
                    visit(group, question);
}

} // namespace

Worksheets makeWorksheets(Scene scene, const WorksheetOrder& order) {
    scene.practice = order.practice;
    if (const QString refusal = pencilRefusal(scene); !refusal.isEmpty())
        throw InputError(refusal);
    Worksheets worksheets{translated(scene.title), order, {}};
    if (order.variants == 0)
        worksheets.sheets.push_back(sheetOf(scene, 0, order.practice));
    Variants variants(scene, order.seed);
    for (int number = 1; number <= order.variants; ++number)
        worksheets.sheets.push_back(sheetOf(variants.next(), number, order.practice));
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
    forEachBlank(
        worksheets.sheets.front(), practice, [&csv](const Sheet::Group& group, const Query& question) {
            const QString name = plainText(question.name);
            if (question.line.assigns)
                csv.text(WorksheetText::tr("new %1").arg(name));
            else
                csv.text(question.ofBatch || group.label.isEmpty() ? name : name + " (" + group.label + ')');
        });
    csv.endRow();
    for (const Sheet& sheet : worksheets.sheets) {
        csv.number(std::max(1, sheet.variant));
        forEachBlank(sheet, practice, [&csv](const Sheet::Group&, const Query& question) {
            csv.number(printNumber(question.line.result.value, Worksheets::decimals).value); // as in the key
        });
        csv.endRow();
    }
    return csv.finish() ? file.data() : QByteArray();
}

} // namespace downhill
