#pragma once

#include "app/worker.h"
#include "core/practice/second_language.h"
#include "core/practice/worksheet.h"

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
    bool isWriting() const { return writer_.isBusy(); }

private:
    /// False, with the reason in the notice, if the scene cannot be set as an exercise just now.
    bool maySetExercise();
    void start();
    void chooseQuestions();
    void chooseHomework();
    void chooseReport();
    void chooseWorksheets();
    QString chooseFile(const QString& title, const QString& filter, const QString& name,
                       const QString& suffix);

    MainWindow& window_;
    QString folder_;
    std::unique_ptr<SecondLanguage> language_; ///< of the sheets being written; it outlives their worker
    Worker writer_;
};

} // namespace downhill
