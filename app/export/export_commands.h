#pragma once

#include <QObject>

#include <functional>
#include <memory>

#include "app/export/command_parts.h"
#include "app/export/picture.h"

class QAction;
class QMenu;

namespace downhill {

struct PictureChoice;
enum class Notation;
struct RunFileRequest;
struct Scene;

/// The menu of ways to take a picture, a table or a script away.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    /// `sight` gives the window as it is at the time.
    ExportCommands(const CommandParts& parts, std::function<Sight()> sight);
    ~ExportCommands() override;

    /// Called for each new menu: the window's widgets are made afresh when the language changes.
    void fill(QMenu* menu);

private:
    /// What the user chose last time.
    struct Habits;

    void addPictureCommands(QMenu* menu);
    Scene sceneToFilm();
    void choosePicture(PictureFormat format);
    void copyPicture(const PictureRequest& request);
    void savePicture(const PictureChoice& choice, const QString& path);
    void copyArithmetic(Notation notation);
    void saveRun(const RunFileRequest& wanted);

    CommandParts parts_;
    std::function<Sight()> sight_;
    std::unique_ptr<Habits> habits_;
    QAction* animation_ = nullptr;
};

} // namespace downhill
