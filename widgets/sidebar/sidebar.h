#pragma once

#include "widgets/course/guidance.h"
#include "widgets/panel.h"

class QLabel;
class QPushButton;
class QScrollArea;

namespace downhill {

class LessonPicker;
class PagePrompt;
class PageTurner;
class Prose;
class Section;

/// The words of the scene or of the lesson's page, and under them the settings.
class Sidebar : public Panel {
    Q_OBJECT

public:
    Sidebar(Intents& intents, CourseIntents& course, QAction* open);

    void guide(const Guidance& guidance);

protected:
    void refresh(const Moment& before) override;

private:
    void showWords();

    Guidance guidance_;
    LessonPicker* picker_;
    QPushButton* resume_;
    QLabel* title_;
    Prose* text_;
    PagePrompt* prompt_;
    std::vector<Section*> sections_;
    Panel* units_;
    QPushButton* allControls_;
    QWidget* pageLinks_;
    QScrollArea* scroller_;
    PageTurner* turner_;
};

} // namespace downhill
