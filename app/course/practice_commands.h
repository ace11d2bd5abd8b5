#pragma once

#include "core/practice/worksheet.h"
#include "core/support/language.h"

#include <QObject>

class QMenu;

namespace downhill {

class MainWindow;

/// The menu of exercises, homework and worksheets.
class PracticeCommands : public QObject {
    Q_OBJECT

public:
    explicit PracticeCommands(MainWindow& window);

    /// Called for each new menu: the window's widgets are made afresh when the language changes.
    void fill(QMenu* menu);

    // Each tells in the window's notice how it went.
    void saveHomework(const QString& path, Practice practice);
    void saveReport(const QString& path, const QString& student);
    /// In the background. The key and the table of answers go beside `path`.
    void saveWorksheets(const QString& path, const WorksheetOrder& order, Language language);

private:
    /// False, with the reason in the notice, if the scene cannot be set as an exercise just now.
    bool maySetExercise();
    void start();
    void chooseQuestions();
    void chooseHomework();
    void chooseReport();
    void chooseWorksheets();

    MainWindow& window_;
};

} // namespace downhill
