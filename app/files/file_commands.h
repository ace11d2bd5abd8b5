#pragma once

#include "app/files/file_chooser.h"
#include "app/files/table_import.h"
#include "app/session/session.h"

namespace downhill {

class Notice;

/// Opening and saving in the window. Files are read in the background, and a bad one leaves the scene as it
/// was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Notice& notice, QWidget& window);

    void chooseAndOpen(const QString& folder = {});
    void open(const QString& path);
    /// An example, or a page of a lesson.
    void openBuiltIn(Scene scene, const Origin& origin);
    /// Opens the cells or the file on the clipboard.
    void paste();
    bool isReading() const { return reader_.isBusy() || tables_.isReading(); }
    TableImport& tables() { return tables_; }
    FileChooser& chooser() { return chooser_; }

    /// False if the scene was not saved after all.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    /// False if the user would rather stay, or `save` fails.
    bool askToSave(const QString& question, const std::function<bool()>& save);

private:
    void stopReading();
    void openScene(const QString& path);
    void replaceScene(Opened opened, const QString& path, const QString& example = {});

    Session& session_;
    Notice& notice_;
    QWidget& window_;
    FileChooser chooser_;
    DatasetPtr data_; ///< that the notice was given about
    TableImport tables_;
    Worker reader_;
};

} // namespace downhill
