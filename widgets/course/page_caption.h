#pragma once

#include "widgets/course/guidance.h"

#include <QFrame>

namespace downhill {

class PagePrompt;
class Readout;

/// All that a hall sees of a page's words: its title, and its question or task.
class PageCaption : public QFrame {
    Q_OBJECT

public:
    explicit PageCaption(CourseIntents& course);

    void present(const Guidance& guidance);

private:
    Readout* title_;
    Readout* number_;
    PagePrompt* prompt_;
};

} // namespace downhill
