#include "app/window/menu.h"

#include "app/files/file_commands.h"
#include "app/files/unsaved_copies.h"
#include "widgets/controls/command.h"
#include "widgets/controls/layouts.h"

#include <QDateTime>
#include <QDir>
#include <QMenu>

namespace downhill {
namespace {

struct FileMenuText {
    Q_DECLARE_TR_FUNCTIONS(FileMenuText)
};

void listUnsaved(QMenu& menu, FileCommands& files) {
    constexpr int mostListed = 15;
    menu.clear();
    const QFileInfoList copies = QDir(unsavedFolder()).entryInfoList({"*.downhill"}, QDir::Files, QDir::Time);
    for (const QFileInfo& copy : copies.mid(0, mostListed))
        menu.addAction(copy.lastModified().toString("yyyy-MM-dd HH:mm   ") +
                           asButtonText(copy.completeBaseName().section(' ', 2)),
                       &menu, [&files, path = copy.filePath()] { files.open(path); });
    if (copies.size() > mostListed)
        menu.addAction(FileMenuText::tr("Older…"), &menu, [&files] { files.chooseAndOpen(unsavedFolder()); });
    if (!QDir(pagesFolder()).entryList(QDir::Files).isEmpty())
        menu.addAction(FileMenuText::tr("From the pages of lessons…"), &menu,
                       [&files] { files.chooseAndOpen(pagesFolder()); });
    if (menu.isEmpty())
        menu.addAction(FileMenuText::tr("None"))->setEnabled(false);
}

} // namespace

void fillFileMenu(QWidget& window, QMenu* menu, QAction* open, FileCommands& files) {
    addCommand(window, menu, open, {QKeySequence::Open}, [&files] { files.chooseAndOpen(); });
    QMenu* unsaved = menu->addMenu(FileMenuText::tr("Unsaved scenes"));
    unsaved->setObjectName("unsavedScenes");
    QObject::connect(unsaved, &QMenu::aboutToShow, unsaved,
                     [unsaved, &files] { listUnsaved(*unsaved, files); });
    addCommand(window, menu, "paste", FileMenuText::tr("Paste a table or a link"), {QKeySequence::Paste},
               [&files] { files.paste(); });
    TableImport& tables = files.tables();
    QAction* settings = addCommand(window, menu, "importSettings", FileMenuText::tr("Import settings…"), {},
                                   [&tables] { tables.showPreview(); });
    settings->setVisible(tables.hasTable());
    QObject::connect(&tables, &TableImport::hasTableChanged, settings, &QAction::setVisible);
    addCommand(window, menu, "save", FileMenuText::tr("Save"), {QKeySequence::Save},
               [&files] { files.save(); });
    addCommand(window, menu, "saveAs", FileMenuText::tr("Save as…"), {QKeySequence("Ctrl+Shift+S")},
               [&files] { files.saveAs(); });
    addCommand(window, menu, "share", FileMenuText::tr("Share…"), {}, [&files] { files.share(); });
}

} // namespace downhill
