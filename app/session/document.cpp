#include "app/session/document.h"

#include "core/practice/progress.h"

#include <QElapsedTimer>

namespace downhill {

/// Swaps whole scenes, which share their data and so are cheap to keep.
class Document::Editing : public QUndoCommand {
public:
    Editing(Document& document, const QString& label, Scene edited)
        : QUndoCommand(Document::tr("“%1”").arg(label)),
          document_(document),
          other_(std::make_shared<const Scene>(std::move(edited))),
          takesDisplay_(other_->display != document.scene_->display ||
                        other_->position.step < document.scene_->position.step),
          gesture_(document.gesture_) {
        age_.start();
    }

    void redo() override { tradeScenes(); }
    void undo() override { tradeScenes(); }
    int id() const override { return 0; }

    /// A drag is one edit, and so is a quick burst of key presses or wheel clicks.
    bool mergeWith(const QUndoCommand* command) override {
        constexpr int burst = 400;
        const auto& later = static_cast<const Editing&>(*command);
        const bool merges =
            later.text() == text() && later.gesture_ == gesture_ && (gesture_ != 0 || age_.restart() < burst);
        takesDisplay_ = takesDisplay_ || (merges && later.takesDisplay_);
        return merges;
    }

private:
    void tradeScenes() {
        std::swap(document_.scene_, other_);
        if (std::exchange(done_, true)) {
            Scene next = *document_.scene_;
            next.practice = other_->practice;
            if (!takesDisplay_) {
                next.display = other_->display;
                next.display.selected = document_.scene_->display.selected; // it may lack the other's
            }
            // The edit may be from before a name brought the numbers that are being worked on.
            if (termsInForce(next) && next.plan != other_->plan)
                next = *other_;
            document_.restate(std::move(next));
        }
        Q_EMIT document_.edited();
    }

    Document& document_;
    ScenePtr other_;
    bool takesDisplay_;
    bool done_ = false;
    int gesture_;
    QElapsedTimer age_;
};

class Document::Opening : public QUndoCommand {
public:
    Opening(Document& document, Scene scene, Home home)
        : QUndoCommand(Document::tr("“%1”").arg(Document::tr("Open"))),
          document_(document),
          scene_(std::make_shared<const Scene>(std::move(scene))),
          home_(std::move(home)) {}

    void redo() override { tradeScenes(); }
    void undo() override { tradeScenes(); }

private:
    void tradeScenes() {
        Q_EMIT document_.aboutToOpen();
        std::swap(document_.scene_, scene_);
        std::swap(document_.home_, home_);
        Q_EMIT document_.opened(std::exchange(done_, true));
        Q_EMIT document_.originChanged();
        Q_EMIT document_.edited();
    }

    Document& document_;
    ScenePtr scene_;
    Home home_;
    bool done_ = false;
};

Document::Document(Scene scene, KnownFile file)
    : scene_(std::make_shared<const Scene>(std::move(scene))),
      home_{std::make_shared<KnownFile>(std::move(file))} {
    history_.setUndoLimit(500);
    connect(this, &Document::edited, this, [this] { ++edits_; });
}

bool Document::hasUnsavedWork() const {
    return !history_.isClean() && (!origin().lesson || !path().isEmpty());
}

void Document::edit(const QString& label, const std::function<void(Scene&)>& change) {
    Scene next = *scene_;
    change(next);
    if (next != *scene_)
        history_.push(new Editing(*this, label, std::move(next)));
}

void Document::open(Scene scene, const KnownFile& file, const Origin& origin) {
    history_.push(new Opening(*this, std::move(scene), {std::make_shared<KnownFile>(file), origin}));
    history_.setClean();
}

void Document::look(const std::function<void(Outlook)>& change) {
    Scene next = *scene_;
    change({next.position, next.display, next.surface});
    restate(std::move(next));
}

void Document::record(const std::function<void(Scene&)>& change) {
    Scene wanted = *scene_;
    change(wanted);
    Scene next = *scene_;
    next.practice = std::move(wanted.practice);
    next.position = wanted.position;
    next.display = wanted.display;
    if (next == *scene_)
        return;
    restate(std::move(next));
    history_.resetClean();
    Q_EMIT edited();
}

void Document::setOrigin(const Origin& origin, const PageProgress& progress) {
    home_.origin = origin;
    home_.progress = progress;
    Q_EMIT originChanged();
    Q_EMIT edited();
}

std::function<void(const KnownFile&)> Document::beginSaving() {
    return [this, own = home_.file, edits = edits_](const KnownFile& file) {
        const bool isRenamed = std::exchange(*own, file).path != file.path;
        if (own != home_.file)
            return;
        if (edits == edits_)
            history_.setClean();
        else
            history_.resetClean();
        if (isRenamed)
            Q_EMIT edited();
    };
}

} // namespace downhill
