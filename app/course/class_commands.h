#pragma once

#include "app/export/command_parts.h"
#include "app/session/worker.h"

class QMenu;

namespace downhill {

class MarkingDesk;
struct HomeworkOrder;
struct Scene;

/// A class's homework in the window: setting it, giving a name its numbers, handing it in and marking it.
class ClassCommands : public QObject {
    Q_OBJECT

public:
    ClassCommands(const CommandParts& parts, QObject* parent);

    void fillForStudent(QMenu* menu);
    void fillForInstructor(QMenu* menu);

    /// The scene is fit for a pencil. `remark` follows the news that the file is saved.
    void chooseHomework(const Scene& scene, const QString& remark);
    void handIn();
    /// Asks first, since the values that are still open would earn nothing.
    void giveUp();

private:
    /// Finds the numbers for a name that has been typed, if one is waiting for them.
    void deal();
    void saveHomework(const QString& path, const Scene& scene, const HomeworkOrder& order,
                      const QString& remark);
    void chooseHandIn();

    CommandParts parts_;
    MarkingDesk* marking_;
    Worker dealer_;
};

} // namespace downhill
