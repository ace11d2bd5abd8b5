#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/grading/gradebook_text.h"
#include "core/scene/json_text.h"
#include "core/scene/scene_file.h"
#include "core/support/save_file.h"

namespace downhill {
namespace {

struct GradeCommandText {
    Q_DECLARE_TR_FUNCTIONS(GradeCommandText)
};

json::Text gradebookJson(const Gradebook& book) {
    QByteArrayList grades;
    for (const Grade& grade : book.grades)
        grades << json::Object()
                      .add("student", grade.student)
                      .add("status", grade.status)
                      .put("points", grade.points ? json::of(*grade.points) : "null")
                      .add("right", grade.right())
                      .add("file", grade.file)
                      .add("notes", grade.notes)
                      .text();
    QByteArrayList slips;
    for (const ClassSlip& slip : book.slips)
        slips << json::Object()
                     .add("slip", slip.slip)
                     .add("students", slip.students)
                     .add("times", slip.times)
                     .add("value", book.values[slip.usualValue])
                     .text();
    return json::Object()
        .add("points", book.points)
        .add("asked", book.values.size())
        .put("grades", json::list(grades))
        .put("slips", json::list(slips))
        .text();
}

void runGrade(const Arguments& arguments) {
    const QString output = arguments.outputFile("output", {"csv"});
    const GradeOrder order{arguments.files().mid(1), arguments.text("class"), {arguments.source(), output}};
    if (order.handIns.isEmpty())
        throw UsageError(GradeCommandText::tr("Name the homework, and then the hand-ins or their folder."));

    const CsvStyle style = arguments.csvStyle();
    const Scene homework = loadScene(arguments.source());
    if (const QString refusal = gradingRefusal(homework); !refusal.isEmpty())
        throw InputError(refusal).within(arguments.source());
    setLettering(homework.lettering.value_or(Lettering()));
    if (!output.isEmpty())
        checkWritable(output);

    const Gradebook book = gradeFiles(homework, order, progressOf(GradeCommandText::tr("Marking")));
    if (!output.isEmpty())
        saveFile(output, gradebookCsv(book, style));
    if (arguments.has("json"))
        printResult(gradebookJson(book));
    else
        printResult(plainText(book));
}

} // namespace

Command gradeCommand() {
    return {.name = "grade",
            .summary = GradeCommandText::tr("mark a homework's hand-ins, and write a gradebook"),
            .options = {Arguments::outputOption("FILE.csv"),
                        {"class", GradeCommandText::tr("the class list, to see who is missing"), "FILE"},
                        Arguments::csvOption(),
                        Arguments::jsonOption()},
            .run = runGrade,
            .takesSource = false,
            .files = "HOMEWORK HAND-INS…"};
}

} // namespace downhill
