#pragma once

#include "core/import/table_examples.h"
#include "core/scene/scene.h"

namespace downhill {

/// How to read a table and which of its columns to use.
struct TableRequest {
    TableOptions options;
    ColumnChoice columns;
    std::optional<Scaling> scaling;

    /// The options, with what the choice of columns says about pictures.
    TableOptions optionsToRead() const;
};

struct Lesson;

struct Opened {
    Scene scene;
    QStringList notes;                         ///< what was left out of a table, and why
    std::shared_ptr<const Lesson> lesson = {}; ///< if the scene is one of its pages
    int page = 0;
    QByteArray version = {};  ///< of the scene's file, when it was read
    QStringList inputs = {};  ///< the names of a table's columns; none if no table was read
    QStringList targets = {}; ///< likewise

    /// The notes, after a sentence that names a table's targets and inputs.
    QStringList notesForWindow() const;
};

/// Among the notes, where pictures came without a test set.
QString heldOutPicturesNote();

bool isSceneFile(const QString& path);

/// Opens a scene, a lesson (at its first page) or a table; `seed` overrules a scene's own. Throws InputError.
Opened openSource(const QString& path, const TableRequest& request = {},
                  std::optional<std::uint32_t> seed = {});

/// The same for the text of a scene or a lesson, which came from `source`. The message does not name that.
Opened openSceneText(const QByteArray& utf8, const QString& source);

/// The scene for a table that is read already. Throws InputError; the message does not name the file.
Opened openTable(const Table& table, const TableRequest& request);

/// Puts a table in place of the scene's data; it must fit the scene's network. Throws InputError.
void replaceData(Opened& opened, const QString& tablePath, const TableRequest& request);

} // namespace downhill
