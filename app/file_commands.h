#pragma once

#include "app/session.h"
#include "app/table_import.h"

namespace downhill {

class Notice;

/// Opening and saving in the window. Files are read in the background, and a bad one leaves the scene as it
/// was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Notice& notice, QWidget& window);

    void chooseAndOpen();
    void open(const QString& path);
    void openExample(Scene scene);
    /// Opens the cells or the file on the clipboard.
    void paste();
    bool isReading() const { return reader_.isBusy() || tables_.isReading(); }
    TableImport& tables() { return tables_; }

    /// False if the scene was not saved after all.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    /// Asks what to do with unsaved changes; false if the user would rather stay.
    bool mayClose();

private:
    void openScene(const QString& path);
    void replaceScene(Opened opened, const QString& path);

    Session& session_;
    Notice& notice_;
    QWidget& window_;
    QString folder_;
    DatasetPtr data_; ///< that the notice was given about
    TableImport tables_;
    Worker reader_;
};

} // namespace downhill
