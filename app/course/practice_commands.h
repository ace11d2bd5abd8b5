#pragma once

#include "app/export/command_parts.h"
#include "core/practice/worksheet.h"
#include "core/support/language.h"

#include <QObject>

class QMenu;

namespace downhill {

class ClassCommands;

/// The menu of exercises, homework and worksheets.
class PracticeCommands : public QObject {
    Q_OBJECT

public:
    explicit PracticeCommands(const CommandParts& parts);

    /// Called for each new menu: the window's widgets are made afresh when the language changes.
    void fill(QMenu* menu);
    /// Makes the next step an exercise.
    void begin();
    /// Why that cannot be done, even with one row to a step; empty if it can.
    static QString refusalOf(const Scene& scene);

private:
    /// The scene as an exercise needs it; none, with the reason in the notice, if it cannot be one just now.
    /// The scene on show stays as it is.
    std::optional<Scene> sceneForPencil();
    /// Gives the scene on show the batch that a pencil can manage.
    bool takeUpPencil();
    void chooseQuestions();
    void chooseReport();
    void chooseWorksheets();

    // Each tells in the window's notice how it went.
    void saveReport(const QString& path, const QString& student);
    void saveQuiz(const QString& path, const Scene& scene, const WorksheetOrder& order, Language language);
    /// The key and the table of answers go beside `path`.
    void saveWorksheets(const QString& path, const Scene& scene, const WorksheetOrder& order,
                        Language language);

    CommandParts parts_;
    ClassCommands* class_;
};

} // namespace downhill
