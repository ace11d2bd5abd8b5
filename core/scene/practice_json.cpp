#include "core/scene/practice_json.h"

#include "core/support/limits.h"

namespace downhill {
namespace {

constexpr int mostRecords = 1'000'000;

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

Attempt readAttempt(const JsonField& field) {
    Attempt attempt{field.withKeys({"value", "slip"})["value"].number()};
    field["slip"].read(attempt.slip);
    return attempt;
}

json::Text attemptText(const Attempt& attempt) {
    return json::Object().add("value", attempt.value).addUnless("slip", attempt.slip, Slip::None).text();
}

Answer readAnswer(const JsonField& field) {
    Answer answer{field.withKeys({"name", "state", "attempts", "hinted"})["name"].text()};
    field["state"].read(answer.state);
    answer.attempts = readRecords(field["attempts"], 0, readAttempt);
    field["hinted"].read(answer.hinted);
    return answer;
}

json::Text answerText(const Answer& answer) {
    json::Object object;
    object.add("name", answer.name).addUnless("state", answer.state, Answer::Open);
    putRecords(object, "attempts", answer.attempts, attemptText);
    return object.addUnless("hinted", answer.hinted, false).text();
}

Work readWork(const JsonField& field) {
    field.withKeys({"step", "given", "decimals", "answers", "guess"});
    Work work{field["step"].whole(0, limits::steps), field["given"].text(),
              readRecords(field["answers"], 1, readAnswer)};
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
    object.add("step", work.step).add("given", work.given).add("decimals", work.decimals);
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
