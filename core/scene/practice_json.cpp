#include "core/scene/practice_json.h"

#include "core/scene/book_json.h"
#include "core/scene/homework_terms.h"
#include "core/scene/plan_json.h"
#include "core/scene/printed_work.h"
#include "core/support/limits.h"

namespace downhill {
namespace {

constexpr int mostRecords = 1'000'000;

const Keys<Symbol>& symbolKeys();

/// Its items are symbols in turn, so their keys are asked for only when they are needed.
Key<Symbol> operandsKey() {
    const auto read = [](const JsonField& field, Symbol& symbol) {
        if (const int least = Symbol::arity(symbol.kind); field.exists() || least > 0)
            symbol.of = readList(field, symbolKeys(), least, mostRecords);
    };
    return Key<Symbol>{"of", read,
                       [](const Symbol& symbol) {
                           return symbol.of.empty() ? json::Text() : textOfList(symbolKeys(), symbol.of);
                       }}
        .needed();
}

const Keys<Symbol>& symbolKeys() {
    constexpr int most = std::numeric_limits<int>::max();
    static const Keys<Symbol> keys{
        key("kind", &Symbol::kind).needed(),
        key("layer", &Symbol::layer, 0, most),
        key("neuron", &Symbol::neuron, 0, most),
        key("input", &Symbol::input, 0, most),
        key("row", &Symbol::row, 0, most),
        key("name", &Symbol::name),
        key("tag", &Symbol::tag),
        key("letter", &Symbol::standIn),
        key("power", &Symbol::power, 0, std::numeric_limits<std::int64_t>::max() / 2),
        key("primed", &Symbol::primed),
        operandsKey()};
    return keys;
}

Keys<Given> givenKeys() {
    const Keys<Given::Value> value{objectKey("symbol", &Given::Value::symbol, symbolKeys()).needed(),
                                   key("value", &Given::Value::value).needed()};
    const auto readActivations = [](const JsonField& field) { return readTexts(field, 0, mostRecords); };
    const auto readRows = [value](const JsonField& field, Given& given) {
        for (const JsonField& row : field.items(0, mostRecords))
            given.rows.push_back(readList(row, value, 0, mostRecords));
    };
    const auto rowsText = [value](const Given& given) {
        QByteArrayList rows;
        for (const Given::Values& row : given.rows)
            rows << textOfList(value, row);
        return rows.isEmpty() ? json::Text() : json::list(rows);
    };
    return {key("rule", &Given::rule).needed(),
            key("loss", &Given::loss),
            keyReadBy("activations", &Given::activations, readActivations),
            key("formula", &Given::formula),
            objectKey("conventions", &Given::conventions, conventionKeys()),
            listKey("settings", &Given::settings, value, 0, mostRecords),
            listKey("parameters", &Given::parameters, value, 0, mostRecords),
            {"rows", readRows, rowsText}};
}

Keys<Answer> answerKeys() {
    const Keys<Attempt> attempt{key("value", &Attempt::value).needed(), key("slip", &Attempt::slip),
                                key("also", &Attempt::also)};
    const auto readPrinted = [](const JsonField& field, Answer& answer) {
        answer.name = Symbol::words(field.text());
    };
    return {objectKey("symbol", &Answer::name, symbolKeys()).neededUnless("name"),
            unwrittenKey<Answer>("name", readPrinted), key("state", &Answer::state),
            listKey("attempts", &Answer::attempts, attempt, 0, mostRecords), key("hinted", &Answer::hinted)};
}

Keys<Work> workKeys() {
    const Keys<PlanePoint> point{key("x", &PlanePoint::x).needed(), key("y", &PlanePoint::y).needed()};
    const Keys<Guess> guess =
        keysWithin(&Guess::point, point) +
        Keys<Guess>{key("miss", &Guess::miss).needed(), key("tries", &Guess::tries, 1, mostRecords).always()};
    return {key("step", &Work::step, 0, limits::steps).needed(),
            objectKey("from", &Work::given, givenKeys()).neededUnless("given"),
            key("decimals", &Work::decimals, 1, 10).always(),
            listKey("answers", &Work::answers, answerKeys(), 1, mostRecords).needed(),
            unwrittenKey<Work>(
                "given", [](const JsonField& field, Work& work) { migratePrintedWork(work, field.text()); }),
            objectKey("guess", &Work::guess, guess)};
}

template <class T>
Key<T> spentKey() {
    const auto read = [](const JsonField& field, T& holder) {
        for (const JsonField& item : field.items(0, mostRecords))
            holder.spent.push_back(static_cast<int>(item.whole(0, HomeworkTerms::mostAttempts)));
    };
    const auto text = [](const T& holder) {
        const std::vector<double> counts(holder.spent.begin(), holder.spent.end());
        return counts.empty() ? json::Text() : json::of(std::span(counts));
    };
    return {"spent", read, text};
}

Key<HomeworkTerms> sampleKey() {
    return {"sample",
            [](const JsonField& field, HomeworkTerms& terms) {
                terms.sample = readKeys(field, planKeys(field, {}));
            },
            [](const HomeworkTerms& terms) {
                return terms.sample ? textOfKeys(planKeys({}, {}), *terms.sample) : json::Text();
            }};
}

Keys<HomeworkTerms> termsKeys(const Key<HomeworkTerms>& sample) {
    const Keys<FormerWork> former{key("student", &FormerWork::student).needed(), spentKey<FormerWork>(),
                                  objectKey("work", &FormerWork::work, workKeys()).needed()};
    const auto readSeed = [](const JsonField& field, HomeworkTerms& terms) {
        terms.seed = static_cast<std::uint32_t>(field.whole(0, std::numeric_limits<std::uint32_t>::max()));
    };
    return {{"seed", readSeed,
             [](const HomeworkTerms& terms) { return terms.seed ? json::of(*terms.seed) : json::Text(); }},
            key("points", &HomeworkTerms::points, 0, HomeworkTerms::mostPoints).always(),
            key("attempts", &HomeworkTerms::attempts, 1, HomeworkTerms::mostAttempts).always(),
            key("decimals", &HomeworkTerms::decimals, 1, 10),
            key("followed", &HomeworkTerms::followed, 0, mostPencilRows - 1),
            key("dealt_to", &HomeworkTerms::dealtTo),
            sample,
            spentKey<HomeworkTerms>(),
            listKey("former", &HomeworkTerms::former, former, 0, HomeworkTerms::mostNames)};
}

Keys<Practice> practiceKeysWith(const Key<HomeworkTerms>& sample) {
    const auto readTerms = [sample](const JsonField& field, Practice& practice) {
        practice.terms = std::make_shared<const HomeworkTerms>(readKeys(field, termsKeys(sample)));
        practice.homework = true;
    };
    const auto termsText = [sample](const Practice& practice) {
        return practice.terms ? textOfKeys(termsKeys(sample), *practice.terms) : json::Text();
    };
    return {choicesKey("ask", &Practice::topics),
            key("hints", &Practice::hints),
            key("homework", &Practice::homework),
            {"terms", readTerms, termsText},
            key("asking", &Practice::asking),
            key("student", &Practice::student),
            listKey("work", &Practice::work, workKeys(), 0, mostRecords)};
}

} // namespace

Keys<Practice> practiceKeys() {
    return practiceKeysWith(sampleKey());
}

Practice readAnswersOnly(const JsonField& field) {
    static const Keys<Practice> keys =
        practiceKeysWith(unwrittenKey<HomeworkTerms>("sample", [](const JsonField&, HomeworkTerms&) {}));
    return readKeys(field, keys);
}

} // namespace downhill
