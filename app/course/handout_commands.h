#pragma once

#include "app/export/command_parts.h"
#include "core/lesson/lesson.h"

#include <QObject>

class QMenu;

namespace downhill {

class LectureDesk;
struct HandoutOrder;

/// Asks what a lesson's handout is to hold, and writes it while the window stays free.
class HandoutCommands : public QObject {
    Q_OBJECT

public:
    HandoutCommands(const CommandParts& parts, LectureDesk& desk);

    void fill(QMenu* menu);

private:
    void choose(const LessonPtr& lesson);
    void save(const HandoutOrder& order, const QString& path);

    CommandParts parts_;
    LectureDesk& desk_;
};

} // namespace downhill
