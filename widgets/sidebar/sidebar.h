#pragma once

#include "widgets/course/guidance.h"
#include "widgets/panel.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace downhill {

class BookNote;
class LessonPicker;
class PagePrompt;
class PageTurner;
class Prose;
class Section;
class SidebarPane;
class StageActions;
class WordsEditor;

/// The words of the scene or of the lesson's page, and under them the settings. Each scrolls by itself, so
/// that neither pushes the other out of sight.
class Sidebar : public Panel {
    Q_OBJECT

public:
    Sidebar(Intents& intents, CourseIntents& course, const StageActions& actions, bool forHall);

    void guide(const Guidance& guidance);
    /// In a column it is as tall as all that it shows, and scrolls with the cards.
    void standInColumn(bool inColumn);
    /// Lends the buttons that turn pages to the head of another layout. Null takes them back.
    void putTurnerIn(QBoxLayout* layout);
    void showSettings(bool shown);
    int heightForWidth(int width) const override;

protected:
    void refresh(const Moment& before) override;
    bool event(QEvent* event) override;

private:
    void offerCourse();
    void beginEditing();
    void showWords();
    void showPageWords(const Page& page);
    void arrange();

    Guidance guidance_;
    LessonPicker* picker_;
    QPushButton* resume_;
    QLabel* title_;
    QToolButton* pencil_;
    QWidget* heading_;
    QBoxLayout* words_;
    WordsEditor* editor_ = nullptr; ///< made when it is first wanted
    Prose* text_;
    QPushButton* reveal_; ///< for the words that may be meant for the speaker alone
    PagePrompt* prompt_;
    std::vector<Section*> sections_;
    Panel* units_;
    QPushButton* allControls_;
    QWidget* pageLinks_;
    PageTurner* turner_;
    BookNote* bookNote_;
    QWidget* head_;
    SidebarPane* wordsPane_;
    SidebarPane* settingsPane_;
    QWidget* foot_;
    bool forHall_;
    bool isRevealed_ = false;
    bool inColumn_ = false;
};

} // namespace downhill
