#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "core/explain/numbers.h"
#include "core/explain/phases.h"
#include "core/lesson/built_in.h"
#include "core/scene/races.h"
#include "core/scene/starter.h"
#include "core/scene/textbooks.h"
#include "core/support/language.h"
#include "core/support/limits.h"

#include <QFileInfo>

namespace downhill {
namespace {

Textbook textbookNamed(const Arguments& arguments) {
    QStringList ids;
    for (const Textbook& textbook : textbooks()) {
        if (textbook.id == arguments.text("book").toLower())
            return textbook;
        ids << textbook.id;
    }
    arguments.refuse("book", Arguments::tr("one of %1").arg(ids.join(", ")));
}

QList<QCommandLineOption> sceneOptions() {
    return {
        {"lesson", Arguments::tr("a built-in lesson as the SOURCE, by its id or number"), "ID"},
        {"page", Arguments::tr("the lesson's page (the first if not given)"), "N"},
        {"rate", Arguments::tr("the learning rate, for the whole run"), "A"},
        {"seed", Arguments::tr("the seed for shuffling and for weights that the scene leaves to chance"),
         "N"},
        {"book", Arguments::tr("a textbook whose conventions and letters to use, such as mitchell"), "ID"},
        {"table", Arguments::tr("use this table in place of the scene's data"), "FILE"},
        {"inputs", Arguments::tr("the table's input columns: names or numbers from 1, with commas between"),
         "COLS"},
        {"targets", Arguments::tr("its target columns"), "COLS"},
        {"classes", Arguments::tr("whether the target's numbers stand for classes"), "yes|no"},
        {"totals", Arguments::tr("whether the table's last row holds totals, to be left out"), "yes|no"},
        {"picture",
         Arguments::tr("the size of the picture in each of the table's rows, such as 28x28, or no"),
         "WxH|no"},
        {"scaling", Arguments::tr("how inputs are scaled: none, standard or range"), "KIND"},
        {"hold-out", Arguments::tr("the share of the rows to hold out for testing, such as 0.2"), "SHARE"},
        {"sheet", Arguments::tr("the workbook's sheet: a name or a number from 1"), "SHEET"},
        {"encoding", Arguments::tr("the table's encoding, such as windows-1251"), "NAME"},
        {"separator", Arguments::tr("a character, or comma, semicolon, tab or space"), "SEP"},
        {"decimal", Arguments::tr("the table's decimal mark: point or comma"), "MARK"},
    };
}

QList<QCommandLineOption> generalOptions() {
    return {
        {"language", Arguments::tr("the language, if not that of the system"), "en|ru"},
        {{"help", "h"}, Arguments::tr("show this help")},
    };
}

} // namespace

QCommandLineOption Arguments::jsonOption() {
    return QCommandLineOption("json", tr("print JSON"));
}

QCommandLineOption Arguments::csvOption() {
    return {"csv", tr("the decimal mark of a table written, if not that of the system"), "point|comma"};
}

QCommandLineOption Arguments::outputOption(const QString& example) {
    return {QStringList{"output", "o"}, tr("the file to write"), example};
}

QList<QCommandLineOption> Arguments::positionOptions() {
    return {{"step", tr("go to step N; its arithmetic leads from there to step N + 1"), "N"},
            {"row", tr("follow the Nth row of the batch (the first if not given)"), "N"},
            {"decimals", tr("decimal places (4 if not given)"), "N"}};
}

Arguments::Arguments(const Command& command, const QStringList& words)
    : command_(command.name),
      options_(command.options +
               (command.takesSource ? sceneOptions() + generalOptions() : generalOptions())) {
    parser_.addOptions(options_);
    if (!parser_.parse(QStringList{"downhill"} + words))
        throw UsageError(parser_.errorText());
    choice<Language>("language");
    if (files().size() > 1 && command.takesSource)
        throw UsageError(tr("Expected a command and one file, but found: %1.").arg(files().join(", ")));
}

bool Arguments::has(const QString& option) const {
    const auto isIt = [&option](const QCommandLineOption& known) { return known.names().contains(option); };
    return std::ranges::any_of(options_, isIt) && parser_.isSet(option);
}

void Arguments::refuse(const QString& option, const QString& expected) const {
    throw UsageError(tr("--%1: expected %2, but found “%3”.").arg(option, expected, text(option)));
}

std::optional<std::int64_t> Arguments::whole(const QString& option, std::int64_t least,
                                             std::int64_t most) const {
    if (!has(option))
        return std::nullopt;
    // “1,000” could be one or a thousand.
    const auto value = parseNumber(text(option));
    if (!value || text(option).contains(',') || *value != std::round(*value) ||
        *value < static_cast<double>(least) || *value > static_cast<double>(most))
        refuse(option, tr("a whole number from %1 to %2").arg(countText(least), countText(most)));
    return std::llround(*value);
}

std::optional<double> Arguments::positive(const QString& option) const {
    const auto value = has(option) ? parseNumber(text(option)) : std::nullopt;
    if (has(option) && !(value > 0.0))
        refuse(option, tr("a number above 0"));
    return value;
}

std::optional<bool> Arguments::either(const QString& option, const QString& yes, const QString& no) const {
    if (!has(option))
        return std::nullopt;
    const QString answer = text(option).toLower();
    if (answer != yes && answer != no)
        refuse(option, tr("one of %1").arg(yes + ", " + no));
    return answer == yes;
}

CsvStyle Arguments::csvStyle() const {
    const std::optional<bool> hasPoint = either("csv", "point", "comma");
    if (!hasPoint)
        return CsvStyle::of();
    return *hasPoint ? CsvStyle{} : CsvStyle{';', ','};
}

QString Arguments::outputFile(const QString& option, const QStringList& suffixes) const {
    if (!has(option))
        return {};
    const QFileInfo output(text(option));
    QStringList read = files();
    for (const char* name : {"table", "rows", "class"})
        if (has(name))
            read << text(name);
    const auto isOutput = [&output](const QString& path) {
        return output.exists() && output == QFileInfo(path);
    };
    if (text(option).isEmpty() || std::ranges::any_of(read, isOutput))
        refuse(option, tr("a file other than those being read"));
    const QString suffix = output.suffix().toLower();
    if (suffixes.isEmpty() && QStringList{"xlsx", "xls", "ods"}.contains(suffix)) // which CSV would pass for
        return outputFile(option, {"csv"});
    if (!suffixes.isEmpty() && !suffixes.contains(suffix))
        refuse(option, suffixes.size() == 1
                           ? tr("a name that ends in .%1").arg(suffixes.back())
                           : tr("a name that ends in .%1 or .%2")
                                 .arg(suffixes.first(suffixes.size() - 1).join(", ."), suffixes.back()));
    return text(option);
}

QString Arguments::neededOutput(const QStringList& suffixes) const {
    if (!has("output"))
        throw UsageError(tr("Name the file to write with -o."));
    return outputFile("output", suffixes);
}

QString Arguments::sourceName() const {
    return source().isEmpty() ? text(has("lesson") ? "lesson" : "table") : source();
}

bool Arguments::altersScene() const {
    return std::ranges::any_of(QStringList{"rate", "seed", "book", "table", "scaling", "hold-out"},
                               [this](const QString& option) { return has(option); });
}

TableRequest Arguments::tableRequest() const {
    const auto columns = [this](const QString& option) {
        return text(option).split(',', Qt::SkipEmptyParts);
    };
    if (has("table") && !source().isEmpty() && !isSceneFile(source()))
        throw UsageError(tr("--table replaces a scene's data, but %1 is a table itself.").arg(source()));
    return {{.encoding = text("encoding"),
             .separator = text("separator"),
             .decimalMark = text("decimal"),
             .sheet = text("sheet"),
             .totals = either("totals", "yes", "no"),
             .picture = text("picture"),
             .prefersUnicode = has("rows")},
            {columns("inputs"), columns("targets"), either("classes", "yes", "no")},
            choice<Scaling>("scaling")};
}

Opened Arguments::openUnaltered(const TableRequest& table, std::optional<std::uint32_t> seed) const {
    if (has("lesson") && !source().isEmpty())
        throw UsageError(tr("Give either a file or --lesson, not both."));
    Opened opened;
    if (has("lesson"))
        opened.lesson = builtInLesson(text("lesson"), seed);
    else if (hasSource())
        opened = openSource(sourceName(), table, seed);
    else
        opened.scene = starterScene();
    if (opened.lesson) {
        opened.page = static_cast<int>(whole("page", 1, std::ssize(opened.lesson->pages)).value_or(1)) - 1;
        opened.scene = opened.lesson->sceneOf(opened.page);
    } else if (has("page")) {
        throw UsageError(tr("--page needs a lesson."));
    }
    return opened;
}

Opened Arguments::open() const {
    TableRequest table = tableRequest();
    table.options.progress = progressOf(tr("Reading"));
    const auto rate = positive("rate");
    const auto seed = whole("seed", 0, std::numeric_limits<std::uint32_t>::max());
    const double heldOut = has("hold-out") ? parseNumber(text("hold-out")).value_or(-1) : 0;
    if (heldOut < 0 || heldOut > 0.9)
        refuse("hold-out", tr("a share from 0 to 0.9"));
    const bool sourceIsTable = !source().isEmpty() && !isSceneFile(source());
    for (const char* option :
         {"inputs", "targets", "classes", "picture", "totals", "sheet", "encoding", "separator", "decimal"})
        if (has(option) && !sourceIsTable && !has("table") &&
            (!has("rows") || QStringList{"inputs", "targets", "classes", "picture"}.contains(option)))
            throw UsageError(tr("--%1 needs a table; give one with --table.").arg(option));

    if (has("book"))
        setMyBook(textbookNamed(*this).book);
    Opened opened = openUnaltered(table, seed);
    if (has("hold-out"))
        opened.notes.removeAll(heldOutPicturesNote());
    const bool isNew = !has("lesson") && !isSceneFile(sourceName());
    if (!opened.lesson && (isNew || has("book")))
        useBook(opened.scene, myBook(), isNew ? RateChosenBy::Downhill : RateChosenBy::User);
    Plan& plan = opened.scene.plan;
    if (has("table") && (has("lesson") || !source().isEmpty()))
        replaceData(opened, text("table"), table);
    if (const DatasetPtr data = plan.problem.data()) {
        Preparation preparation = data->preparation();
        preparation.scaling = table.scaling.value_or(preparation.scaling);
        preparation.testShare = has("hold-out") ? heldOut : preparation.testShare;
        if (preparation != data->preparation() || (has("hold-out") && data->examples().testSet.count > 0)) {
            Examples examples = data->examples();
            if (has("hold-out"))
                examples.testSet = {};
            plan.problem.fitting().data = std::make_shared<const Dataset>(std::move(examples), preparation);
        }
        if (isNew && seed && plan.problem.network().depth() > 1) // its start was left to chance
            plan.start = plan.problem.network().randomParameters(*seed);
    }

    const auto overrule = [&](Training& training) {
        training.rate = rate.value_or(training.rate);
        training.seed = static_cast<std::uint32_t>(seed.value_or(training.seed));
    };
    overrule(plan.training);
    for (Change& change : plan.changes)
        overrule(change.training);
    if (rate || seed || table.scaling || has("hold-out"))
        plan.saved.reset();
    lineUpRacers(opened.scene);
    return opened;
}

void Arguments::choosePosition(Scene& scene) const {
    if (const auto step = whole("step", 0, limits::steps))
        scene.position = {*step, 0};
    const Training& training = scene.plan.trainingAt(scene.position.step);
    if (const auto phase = whole("phase", 0, std::ssize(phasesOf(scene.plan.problem, training.rule)))) {
        scene.position.phase = std::max(0, static_cast<int>(*phase) - 1);
        scene.display.unit = *phase == 0 ? Unit::Step : Unit::Phase;
    }
    if (const auto row = whole("row", 1, training.batchSize(scene.plan.problem.rows())))
        scene.display.followed = static_cast<int>(*row) - 1;
    scene.display.decimals = static_cast<int>(whole("decimals", 1, 10).value_or(scene.display.decimals));
}

QString Arguments::help() const {
    QString lines;
    for (const QCommandLineOption& option : options_) {
        const QString shortName =
            option.names().size() > 1 ? '-' + option.names().constLast() + ", " : QString();
        lines += QString("  " + shortName + "--" + option.names().constFirst() + ' ' + option.valueName())
                     .leftJustified(25) +
                 ' ' + option.description() + '\n';
    }
    return lines;
}

} // namespace downhill
