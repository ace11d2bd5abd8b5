#pragma once

#include "core/lesson/facts.h"

namespace downhill {

/// A scene that a student might arrive at.
struct Solution {
    Scene scene;
    bool plays = false; ///< on from there, until a stop test fires

    bool operator==(const Solution&) const = default;
};

/// Something to predict or work out: with choices, with a number to type, or else open, for a class to
/// discuss.
struct Question {
    struct Choice {
        QString text;
        bool right = false;
        QString say;

        bool operator==(const Choice&) const = default;
    };
    /// A wrong number whose cause is known.
    struct Miss {
        double answer = 0;
        QString say;
        std::optional<QString> draft = {}; ///< in place of `answer`, as a question's

        bool operator==(const Miss&) const = default;
    };

    QString text;
    QString say = {}; ///< with the right answer
    std::vector<Choice> choices = {};
    std::optional<double> answer = {};
    double within = 0;
    std::vector<Miss> misses = {};
    /// The name of a value of the step. The page stands at that value's phase, with “?” in its place.
    QString asks = {};
    std::optional<Solution> outcome = {}; ///< shows the answer come true
    /// What the author has typed for `answer`, while that is no number yet.
    std::optional<QString> draft = {};

    bool accepts(double typed) const;
    const Miss* missFor(double typed) const;

    bool operator==(const Question&) const = default;
};

/// Something to do with the scene. The page notices when it is done, and when it has gone wrong in a known
/// way.
struct Task {
    struct Slip {
        Condition when;
        QString say;

        bool operator==(const Slip&) const = default;
    };

    QString text;
    Condition goal;
    QString praise;
    std::vector<Slip> slips;
    std::optional<Solution> solution;

    /// The first that applies.
    const Slip* slipIn(const Scene& scene, const Frame& frame) const;

    bool operator==(const Task&) const = default;
};

struct Page {
    QString title;
    QString text;
    Scene scene;
    QStringList controls{"rate", "units"}; ///< on show beside the transport
    bool arithmetic = true;                ///< the card that works out the next step
    int clicks = 3;                        ///< how often a presenter's clicker steps before it turns the page
    std::optional<Question> question = {};
    std::optional<Task> task = {};
    /// Its `controls` name the readouts and options too, and a wrong answer uncovers nothing.
    bool strict = false;
    QString notes = {}; ///< for the speaker alone

    bool operator==(const Page&) const = default;
};

/// A built-in lesson, or an instructor's lecture.
struct Lesson {
    static constexpr int mostPages = 200;
    static constexpr int longestText = 10'000;

    QString source; ///< a built-in lesson's id, a file's path, or the part of a link from its #
    QString title;
    std::vector<Page> pages;
    QByteArray version = {}; ///< of its file, when it was read or written

    /// Under the page's title unless it has its own, for when it is saved or exported.
    Scene sceneOf(int page) const;

    bool operator==(const Lesson&) const = default;
};
using LessonPtr = std::shared_ptr<const Lesson>;

/// Where a page stands once one page has been changed, added, removed or moved. None if it has gone.
std::optional<int> placeAfterEdit(int page, const Lesson& before, const Lesson& after);

/// The ids by which a page can ask for controls.
QStringList controlIds();
/// Those by which a strict one asks for readouts, marks and the options of cards.
QStringList extraIds();

} // namespace downhill
