#include "app/cli/commands.h"

#include "core/export/csv.h"
#include "core/practice/moodle_quiz.h"
#include "core/practice/variants.h"
#include "core/scene/homework_terms.h"
#include "core/support/save_file.h"
#include "widgets/practice/worksheet_pdf.h"

namespace downhill {
namespace {

struct SheetCommandText {
    Q_DECLARE_TR_FUNCTIONS(SheetCommandText)
};

std::vector<Topic> askedTopics(const Arguments& arguments) {
    std::vector<Topic> topics;
    for (const QString& name : arguments.text("ask").split(',')) {
        const auto topic = fromName<Topic>(name);
        if (!topic)
            arguments.refuse(
                "ask",
                SheetCommandText::tr("some of %1, with commas between").arg(namesOf<Topic>().join(", ")));
        topics.push_back(*topic);
    }
    return topics;
}

void runWorksheet(const Arguments& arguments) {
    const QString output = arguments.neededOutput({"pdf", "xml"});
    const QString table = arguments.outputFile("csv", {"csv"});
    const bool isQuiz = output.endsWith(".xml", Qt::CaseInsensitive);
    const auto variants = static_cast<int>(arguments.whole("variants", 1, Variants::most).value_or(0));
    Scene scene = sourceOf(arguments).scene;
    arguments.choosePosition(scene);
    WorksheetOrder order{scene.practice.value_or(Practice{}), variants, scene.plan.training.seed};
    if (const HomeworkTerms* terms = termsOf(scene); terms && !arguments.has("seed"))
        order.seed = terms->seed.value_or(order.seed);
    if (arguments.has("ask"))
        order.practice.topics = askedTopics(arguments);
    order.practice.hints = order.practice.hints && !arguments.has("no-formulas");

    Worksheets worksheets;
    try {
        worksheets = makeWorksheets(std::move(scene), order);
    } catch (const InputError& error) {
        throw error.within(arguments.sourceName());
    }
    // A quiz holds its own key.
    const QByteArray content = isQuiz                     ? moodleQuiz(worksheets)
                               : arguments.has("answers") ? keyPdf(worksheets)
                                                          : sheetsPdf(worksheets);
    if (table.isEmpty())
        saveFile(output, content);
    else
        saveFiles({output, table}, {content, answerTable(worksheets, CsvStyle::of())});
}

} // namespace

Command worksheetCommand() {
    return {
        "worksheet",
        SheetCommandText::tr("write an exercise sheet to print, its worked key, or a Moodle quiz"),
        {{"answers", SheetCommandText::tr("write the worked key in place of the sheet")},
         {"variants",
          SheetCommandText::tr("N numbered sheets, each with numbers of its own drawn from --seed"), "N"},
         {"csv", SheetCommandText::tr("also write the answers and the given values by variant"), "FILE.csv"},
         {"ask", SheetCommandText::tr("leave only these blank: %1").arg(namesOf<Topic>().join(",")), "KINDS"},
         {"no-formulas", SheetCommandText::tr("print no formulas on the sheet")},
         Arguments::positionOptions().constFirst(),
         Arguments::outputOption("FILE.pdf|xml")},
        runWorksheet,
        true};
}

} // namespace downhill
