#include "app/session/document.h"

#include <QElapsedTimer>

namespace downhill {

/// Swaps whole scenes, which share their data and so are cheap to keep.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& label, Version other, bool opens)
        : QUndoCommand(Document::tr("“%1”").arg(label)),
          document_(document),
          other_(std::move(other)),
          opens_(opens),
          gesture_(document.gesture_) {
        age_.start();
    }

    void redo() override { swap(); }
    void undo() override { swap(); }
    int id() const override { return opens_ ? -1 : 0; }

    /// A drag is one edit, and so is a quick burst of key presses or wheel clicks.
    bool mergeWith(const QUndoCommand* command) override {
        constexpr int burst = 400;
        const auto& later = static_cast<const Command&>(*command);
        return later.text() == text() && later.gesture_ == gesture_ &&
               (gesture_ != 0 || age_.restart() < burst);
    }

private:
    void swap() {
        if (opens_)
            Q_EMIT document_.aboutToOpen();
        Version& current = document_.current_;
        std::swap(current, other_);
        if (!opens_) {
            current.path = other_.path;
            current.origin = other_.origin;
            if (std::exchange(done_, true)) // neither the display nor a student's answers are undone
                document_.adjust([this](Scene& scene) {
                    const int selected = scene.display.selected;
                    scene.display = other_.scene->display;
                    scene.display.selected = selected;
                    scene.practice = other_.scene->practice;
                });
        }
        if (opens_)
            Q_EMIT document_.originChanged();
        Q_EMIT document_.edited();
    }

    Document& document_;
    Version other_;
    bool opens_;
    bool done_ = false;
    int gesture_;
    QElapsedTimer age_;
};

Document::Document(Scene scene, QString path)
    : current_{std::make_shared<const Scene>(std::move(scene)), std::move(path)} {
    history_.setUndoLimit(500);
}

bool Document::hasUnsavedWork() const {
    return !history_.isClean() && (!origin().lesson || !path().isEmpty());
}

void Document::edit(const QString& label, const std::function<void(Scene&)>& change) {
    Scene next = *scene();
    change(next);
    if (next != *scene())
        history_.push(
            new Command(*this, label, {std::make_shared<const Scene>(std::move(next)), path()}, false));
}

void Document::adjust(const std::function<void(Scene&)>& change) {
    Scene next = *scene();
    change(next);
    current_.scene = std::make_shared<const Scene>(std::move(next));
}

void Document::record(const std::function<void(Scene&)>& change) {
    const ScenePtr before = scene();
    adjust(change);
    if (*scene() == *before)
        return;
    history_.resetClean();
    Q_EMIT edited();
}

void Document::open(Scene scene, const QString& path, const Origin& origin) {
    history_.push(new Command(*this, tr("Open"),
                              {std::make_shared<const Scene>(std::move(scene)), path, origin}, true));
    history_.setClean();
}

void Document::setOrigin(const Origin& origin) {
    current_.origin = origin;
    Q_EMIT originChanged();
    Q_EMIT edited();
}

void Document::markSaved(const QString& path) {
    current_.path = path;
    history_.setClean();
}

} // namespace downhill
