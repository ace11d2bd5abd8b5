#pragma once

#include <QCoreApplication>

#include <functional>

class QDialog;

namespace downhill {

class Notice;
class Session;

/// The dialogs that ask for a file. They all begin in the folder that was last used.
class FileChooser {
    Q_DECLARE_TR_FUNCTIONS(FileChooser)

public:
    struct Wish {
        QString caption;
        QString suffix;
        QString part = {}; ///< goes after the scene's name in the name that is suggested
        QString path = {}; ///< is suggested in place of that name
    };

    FileChooser(Session& session, Notice& notice, QWidget& window);

    void rememberFolderOf(const QString& path);

    // Empty if the user thinks better of it.
    QString toOpen(const QString& folder);
    QString toSave(const Wish& wish);
    /// Returns at once, and calls `save` if a file is chosen.
    void toSave(const Wish& wish, const std::function<void(const QString&)>& save);

private:
    QDialog* saveDialog(const Wish& wish, const std::function<void(const QString&)>& save);

    Session& session_;
    Notice& notice_;
    QWidget& window_;
    QString folder_;
};

/// A title's letters and digits, with hyphens between the words; empty if it has none.
QString fileStemFrom(const QString& title);

} // namespace downhill
