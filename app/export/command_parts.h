#pragma once

class QWidget;

namespace downhill {

class ExportJobs;
class FileChooser;
class Notice;
class Session;

/// The parts of the window that the commands of a menu work with.
struct CommandParts {
    QWidget& window;
    Session& session;
    FileChooser& chooser;
    ExportJobs& jobs;
    Notice& notice;
};

} // namespace downhill
