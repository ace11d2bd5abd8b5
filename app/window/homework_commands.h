#pragma once

#include "app/export/command_parts.h"
#include "core/homework/draft.h"
#include "core/support/language.h"

#include <QPointer>
#include <QTimer>

class QAction;
class QMenu;

namespace downhill {

class FileCommands;
class HomeworkForm;
class PracticeCommands;
class SolutionPage;

/// Leads from the homework form to the worked solution, and on to practice. What is typed in the form is kept
/// in the settings.
class HomeworkCommands : public QObject {
    Q_OBJECT

public:
    HomeworkCommands(const CommandParts& parts, FileCommands& files, PracticeCommands& practice);
    ~HomeworkCommands() override;

    /// Called for each new menu.
    void fill(QMenu* menu);

Q_SIGNALS:
    /// Another book was chosen in the form, which then closed and left the scene open.
    void bookChosen();

private:
    void openForm(bool withLast);
    void chooseBook();
    void keepDraft();
    void submit(const Scene& scene, bool toPractise);

    /// An exercise or a lesson's question is waiting for what the solution would tell.
    bool mustHideAnswers() const;
    void openSolution(int steps);
    void followScene();
    void savePdf();
    void practise();

    CommandParts parts_;
    FileCommands& files_;
    PracticeCommands& practice_;
    QPointer<HomeworkForm> form_;
    QTimer keeping_;
    QPointer<SolutionPage> page_;
    Language pageLanguage_ = {};
    std::optional<Plan> typed_; ///< that the form last made
};

} // namespace downhill
