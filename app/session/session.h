#pragma once

#include "app/session/document.h"
#include "app/session/frame_feed.h"
#include "app/session/landscape_feeds.h"
#include "widgets/intents.h"

#include <QElapsedTimer>

namespace downhill {

/// Joins the document to the background work and to the views: intents come in, and moments go out.
class Session : public QObject, public Intents {
    Q_OBJECT

public:
    explicit Session(Scene scene, const QString& path = {});

    Document& document() { return document_; }
    const Scene& scene() const { return *document_.scene(); }
    const Moment& moment() const { return moment_; }

    void edit(const QString& label, const Edit& change) override;
    void beginGesture() override { document_.beginGesture(); }
    void endGesture() override { document_.endGesture(); }
    void changeDisplay(const std::function<void(Display&)>& change) override;
    void moveTo(Position position) override;
    void attend(const std::function<void(Attention&)>& change) override;

    void practise(const Edit& change) override;
    void askForReport() override { Q_EMIT reportWanted(); }

    // By the unit that the user has chosen.
    void next();
    void back();
    void setPlaying(bool playing);
    bool isPlaying() const { return clock_.isActive(); }

    void reset();

    /// The scene with the exact numbers of its runs at the current step.
    Scene sceneToSave();

    bool isBusy() { return frames_.worker().isBusy() || landscape_.isBusy(); }
    /// Waits until all background work is done and shown.
    void settle();

Q_SIGNALS:
    void momentChanged(const Moment& moment);
    /// The views have been behind the controls for long enough to notice, or have caught up.
    void waitingChanged(bool waiting);
    void editRefused(const QString& why);
    void reportWanted();

private:
    void requestFrame();
    void arrive(Arrival arrival);
    bool frameFitsScene() const;
    void followFrame();
    void landscapeChanged();
    void tick();
    void startClock();
    void publish();
    /// An open question keeps the run where it is.
    bool isHeld() const;
    void holdBack();
    /// Finds the exercise of the frame, and brings the scene to its open question.
    void followPractice(Moment& moment);

    Document document_;
    Moment moment_;
    std::vector<Standing> standings_;
    Attention attention_;
    bool holding_ = false; ///< results that arrive now are published together afterwards

    QTimer slow_;
    QTimer clock_;
    QElapsedTimer sinceTick_;
    double owed_ = 0; ///< units due but not yet played

    FrameFeed frames_;
    LandscapeFeeds landscape_;
};

} // namespace downhill
