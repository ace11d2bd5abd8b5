#include "core/scene/practice_json.h"

#include "core/scene/printed_work.h"
#include "core/support/limits.h"

namespace downhill {
namespace {

constexpr int mostRecords = 1'000'000;

constexpr std::pair<const char*, int Symbol::*> symbolIndices[] = {
    {"layer", &Symbol::layer}, {"neuron", &Symbol::neuron}, {"input", &Symbol::input}, {"row", &Symbol::row}};
constexpr std::pair<const char*, QString Symbol::*> symbolTexts[] = {
    {"name", &Symbol::name}, {"tag", &Symbol::tag}, {"letter", &Symbol::standIn}};

template <class Item>
std::vector<Item> readRecords(const JsonField& field, int least, Item (*read)(const JsonField&)) {
    std::vector<Item> items;
    if (field.exists() || least > 0)
        std::ranges::transform(field.items(least, mostRecords), std::back_inserter(items), read);
    return items;
}

template <class Item>
void putRecords(json::Object& object, const QString& key, const std::vector<Item>& items,
                json::Text (*write)(const Item&)) {
    QByteArrayList texts;
    std::ranges::transform(items, std::back_inserter(texts), write);
    if (!texts.isEmpty())
        object.put(key, json::list(texts));
}

Symbol readSymbol(const JsonField& field) {
    field.withKeys(
        {"kind", "layer", "neuron", "input", "row", "name", "tag", "power", "primed", "of", "letter"});
    Symbol symbol{field["kind"].choice<Symbol::Kind>()};
    for (const auto& [key, index] : symbolIndices)
        field[key].read(symbol.*index, 0, std::numeric_limits<int>::max());
    for (const auto& [key, text] : symbolTexts)
        field[key].read(symbol.*text);
    field["power"].read(symbol.power, 0, std::numeric_limits<std::int64_t>::max() / 2);
    field["primed"].read(symbol.primed);
    symbol.of = readRecords(field["of"], Symbol::arity(symbol.kind), readSymbol);
    return symbol;
}

json::Text symbolText(const Symbol& symbol) {
    json::Object object;
    object.add("kind", symbol.kind);
    for (const auto& [key, index] : symbolIndices)
        object.addUnless(key, symbol.*index, 0);
    for (const auto& [key, text] : symbolTexts)
        object.addUnless(key, symbol.*text, {});
    object.addUnless("power", symbol.power, {}).addUnless("primed", symbol.primed, false);
    putRecords(object, "of", symbol.of, symbolText);
    return object.text();
}

Given::Value readGivenValue(const JsonField& field) {
    return {readSymbol(field.withKeys({"symbol", "value"})["symbol"]), field["value"].number()};
}

json::Text givenValueText(const Given::Value& given) {
    return json::Object().put("symbol", symbolText(given.symbol)).add("value", given.value).text();
}

Given::Values readGivenValues(const JsonField& field) {
    return readRecords(field, 0, readGivenValue);
}

json::Text givenValuesText(const Given::Values& values) {
    QByteArrayList texts;
    std::ranges::transform(values, std::back_inserter(texts), givenValueText);
    return json::list(texts);
}

Given readGiven(const JsonField& field) {
    field.withKeys({"rule", "loss", "activations", "formula", "settings", "parameters", "rows"});
    Given given;
    given.rule = field["rule"].text();
    field["loss"].read(given.loss);
    field["formula"].read(given.formula);
    if (field["activations"].exists())
        for (const JsonField& name : field["activations"].items(0, mostRecords))
            given.activations << name.text();
    given.settings = readGivenValues(field["settings"]);
    given.parameters = readGivenValues(field["parameters"]);
    given.rows = readRecords(field["rows"], 0, readGivenValues);
    return given;
}

json::Text givenText(const Given& given) {
    json::Object object;
    object.add("rule", given.rule)
        .addUnless("loss", given.loss, {})
        .addUnless("activations", given.activations, {})
        .addUnless("formula", given.formula, {});
    putRecords(object, "settings", given.settings, givenValueText);
    putRecords(object, "parameters", given.parameters, givenValueText);
    putRecords(object, "rows", given.rows, givenValuesText);
    return object.text();
}

Attempt readAttempt(const JsonField& field) {
    Attempt attempt{field.withKeys({"value", "slip"})["value"].number()};
    field["slip"].read(attempt.slip);
    return attempt;
}

json::Text attemptText(const Attempt& attempt) {
    return json::Object().add("value", attempt.value).addUnless("slip", attempt.slip, Slip::None).text();
}

Answer readAnswer(const JsonField& field) {
    field.withKeys({"symbol", "name", "state", "attempts", "hinted"});
    Answer answer{field["name"].exists() ? Symbol::words(field["name"].text()) : readSymbol(field["symbol"])};
    field["state"].read(answer.state);
    answer.attempts = readRecords(field["attempts"], 0, readAttempt);
    field["hinted"].read(answer.hinted);
    return answer;
}

json::Text answerText(const Answer& answer) {
    json::Object object;
    object.put("symbol", symbolText(answer.name)).addUnless("state", answer.state, Answer::Open);
    putRecords(object, "attempts", answer.attempts, attemptText);
    return object.addUnless("hinted", answer.hinted, false).text();
}

Work readWork(const JsonField& field) {
    field.withKeys({"step", "from", "given", "decimals", "answers", "guess"});
    Work work{field["step"].whole(0, limits::steps), {}, readRecords(field["answers"], 1, readAnswer)};
    if (field["given"].exists())
        migratePrintedWork(work, field["given"].text());
    else
        work.given = readGiven(field["from"]);
    field["decimals"].read(work.decimals, 1, 10);
    if (const JsonField guess = field["guess"]; guess.exists()) {
        guess.withKeys({"x", "y", "miss", "tries"});
        work.guess = {{guess["x"].number(), guess["y"].number()}, guess["miss"].choice<Guess::Miss>()};
        guess["tries"].read(work.guess->tries, 1, mostRecords);
    }
    return work;
}

json::Text workText(const Work& work) {
    json::Object object;
    object.add("step", work.step).put("from", givenText(work.given)).add("decimals", work.decimals);
    putRecords(object, "answers", work.answers, answerText);
    if (const auto& guess = work.guess)
        object.put("guess", json::Object()
                                .add("x", guess->point.x)
                                .add("y", guess->point.y)
                                .add("miss", guess->miss)
                                .add("tries", guess->tries)
                                .text());
    return object.text();
}

} // namespace

Practice readPractice(const JsonField& field) {
    field.withKeys({"ask", "hints", "homework", "asking", "student", "work"});
    Practice practice;
    if (field["ask"].exists()) {
        practice.topics.clear();
        for (const JsonField& item : field["ask"].items(1, Names<Topic>::all.size()))
            practice.topics.push_back(item.choice<Topic>());
    }
    field["hints"].read(practice.hints);
    field["homework"].read(practice.homework);
    field["asking"].read(practice.asking);
    field["student"].read(practice.student);
    practice.work = readRecords(field["work"], 0, readWork);
    return practice;
}

json::Text practiceText(const Practice& practice) {
    json::Object object;
    QStringList topics;
    std::ranges::transform(practice.topics, std::back_inserter(topics), nameOf<Topic>);
    object.addUnless("ask", topics, namesOf<Topic>())
        .addUnless("hints", practice.hints, true)
        .addUnless("homework", practice.homework, false)
        .addUnless("asking", practice.asking, true)
        .addUnless("student", practice.student, {});
    putRecords(object, "work", practice.work, workText);
    return object.text();
}

} // namespace downhill
