#pragma once

#include "core/support/language.h"

#include <QList>

#include <functional>

class QAction;
class QMenu;
class QWidget;

/// Parts of the main menu, one to a source file. Some return the commands that the list of keys should have.
namespace downhill {

class ExportJobs;
class FileCommands;
class Session;
class StageActions;
class Tutor;

void fillFileMenu(QWidget& window, QMenu* menu, QAction* open, FileCommands& files);
void addUndoCommands(QWidget& window, QMenu* menu, Session& session);
QList<QAction*> fillRunMenu(QWidget& window, QMenu* menu, const StageActions& buttons, Session& session);
QList<QAction*> fillViewMenu(QWidget& window, QMenu* menu, Session& session);
void fillLanguageMenu(QWidget& window, QMenu* menu, const ExportJobs& jobs,
                      const std::function<void(Language)>& switchTo);

/// Puts a built-in scene, and the lesson that is open, into another language along with the program.
void translateWork(Session& session, Tutor& course, Language language);

} // namespace downhill
