#pragma once

#include "app/session/origin.h"
#include "widgets/moment.h"

#include <QUndoStack>

namespace downhill {

/// The open scene, its file, and the edits that can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene, QString path = {});

    const ScenePtr& scene() const { return current_.scene; }
    const QString& path() const { return current_.path; }
    const Origin& origin() const { return current_.origin; }
    QUndoStack& history() { return history_; }
    /// What a student tries on a lesson's page is not such work, unless they have given it a file.
    bool hasUnsavedWork() const;

    void edit(const QString& label, const std::function<void(Scene&)>& change);
    void beginGesture() { gesture_ = ++gestures_; }
    void endGesture() { gesture_ = 0; }

    /// A change that is no edit, such as stepping or turning the surface. It sends no signal.
    void adjust(const std::function<void(Scene&)>& change);

    /// A change that needs saving and cannot be undone, such as a student's answer.
    void record(const std::function<void(Scene&)>& change);

    /// Opening is an edit too, so the scene that was open is never lost by it.
    void open(Scene scene, const QString& path, const Origin& origin = {});
    void setOrigin(const Origin& origin);
    void markSaved(const QString& path);

Q_SIGNALS:
    /// By an edit, by undoing or redoing one, or by a record.
    void edited();
    // By opening a scene, or undoing or redoing that. They come before `edited`.
    void aboutToOpen();
    void originChanged();

private:
    struct Version {
        ScenePtr scene;
        QString path;
        Origin origin = {};
    };
    class Command;

    Version current_;
    QUndoStack history_;
    int gestures_ = 0;
    int gesture_ = 0;
};

} // namespace downhill
