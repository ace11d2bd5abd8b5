#pragma once

#include <QObject>

#include <functional>
#include <memory>

class QMenu;

namespace downhill {

class MainWindow;
struct PictureChoice;
struct PictureRequest;
enum class Notation;
enum class RunFile;

/// The menu of ways to take a picture, a table or a script away.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    explicit ExportCommands(MainWindow& window);
    ~ExportCommands() override;

    /// Called for each new menu: the window's widgets are made afresh when the language changes.
    void fill(QMenu* menu);

    bool isBusy() const;
    /// Asks before an export under way is given up; false if the user would rather stay.
    bool mayClose();

private:
    /// What the user chose last time.
    struct Habits;

    void addPictureCommands(QMenu* menu);
    void choosePicture(PictureChoice& habit);
    void copyPicture(const PictureRequest& request);
    void savePicture(const PictureChoice& choice, const QString& path);
    void copyArithmetic(Notation notation);
    void saveRun(RunFile kind);

    MainWindow& window_;
    std::unique_ptr<Habits> habits_;
};

} // namespace downhill
