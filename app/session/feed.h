#pragma once

#include "app/session/worker.h"

#include <QTimer>

#include <optional>

namespace downhill {

/// Keeps the answer to a changing question up to date in the background: coarse at once, and then ever finer
/// for as long as the question holds still.
template <class Question, class Answer>
class Feed {
public:
    using AnswerPtr = std::shared_ptr<const Answer>;

    struct Recipe {
        /// `coarser` is null for the first answer to a question.
        std::function<Answer(const Question&, const Answer* coarser, const Cancel&)> answer;
        /// An answer to the first question is better than none while the second is being worked on.
        std::function<bool(const Question&, const Question&)> standsInFor;
        std::function<bool(const Answer&)> canRefine = [](const Answer&) { return false; };
        bool speculative = false;
    };

    Feed(Recipe recipe, std::function<void()> onChange)
        : recipe_(std::move(recipe)), onChange_(std::move(onChange)), worker_(recipe_.speculative) {
        rest_.setSingleShot(true);
        rest_.callOnTimeout([this] { work(answer_); });
    }

    ~Feed() { abandon_.request(); }

    /// No question means that no answer is wanted.
    void ask(std::optional<Question> question) {
        if (question == question_)
            return;
        if (!question || !question_ || !recipe_.standsInFor(*question_, *question)) {
            std::exchange(abandon_, Cancel()).request();
            answer_.reset();
        }
        question_ = std::move(question);
        rest_.stop();
        worker_.cancel();
        if (question_)
            work(nullptr);
    }

    const AnswerPtr& answer() const { return answer_; }
    bool isBusy() const { return rest_.isActive() || worker_.isBusy(); }
    void wait(int milliseconds) { worker_.wait(milliseconds); }
    /// Blocks until the next answer is in, without a rest before refining.
    void finish() {
        if (rest_.isActive()) {
            rest_.stop();
            work(answer_);
        }
        worker_.finish();
    }

private:
    static constexpr int restBeforeRefining = 50;

    void work(const AnswerPtr& coarser) {
        worker_.submit([this, question = *question_, coarser,
                        abandon = abandon_](const Cancel& outdated) -> Worker::Result {
            // A first answer is finished even if outdated: were each frame to cancel the last, none would
            // ever show.
            const Cancel cancel = coarser ? outdated : abandon;
            if (cancel.requested())
                return {};
            const auto answer =
                std::make_shared<const Answer>(recipe_.answer(question, coarser.get(), cancel));
            return [=, this] {
                if (cancel.requested())
                    return;
                answer_ = answer;
                if (!outdated.requested() && recipe_.canRefine(*answer))
                    rest_.start(coarser || recipe_.speculative ? 0 : restBeforeRefining);
                onChange_();
            };
        });
    }

    Recipe recipe_;
    std::function<void()> onChange_;
    std::optional<Question> question_;
    AnswerPtr answer_;
    Cancel abandon_;
    QTimer rest_;
    Worker worker_;
};

} // namespace downhill
