#pragma once

#include "app/export/command_parts.h"
#include "core/scene/book.h"

#include <QObject>
#include <QTimer>

class QMenu;

namespace downhill {

class StageActions;
class Tutor;

/// Makes the book in the settings the user's own. One that cannot be read counts as none.
void recallBook();
void rememberBook(const Book& book);

/// Lets the user choose a book, takes it to the scenes that are opened, and keeps the current lettering that
/// of the open scene.
class BookKeeper : public QObject {
    Q_OBJECT

public:
    BookKeeper(const CommandParts& parts, Tutor& course);

    /// Once the first scene has its origin, and before anything is shown of it.
    void begin();
    void fill(QMenu* menu, const StageActions& actions);
    /// Takes a book that was just chosen to the open scene and the window.
    void adopt();

Q_SIGNALS:
    /// All that shows a letter, or speaks of the book, is out of date.
    void changed();

private:
    void choose();
    void useOnScene();
    void welcome();
    void noteRate();
    void lendLetters();
    void follow();
    Lettering letteringDue() const;

    CommandParts parts_;
    Tutor& course_;
    // What the stage was made with.
    Book shown_;
    Lettering shownLettering_;
    std::optional<double> ourRate_; ///< of a scene that Downhill made, as it was opened
    QTimer soon_;
};

} // namespace downhill
