#pragma once

#include "widgets/panel.h"

#include <optional>

namespace downhill {

/// One way of looking at a moment. It draws what the engine computed and computes nothing of its own.
class View : public Panel {
    Q_OBJECT

public:
    explicit View(Intents& intents);

    /// Plain text for the card's header, after the title.
    const QString& caption() const { return caption_; }

    /// A hall is spared what a lecturer says aloud, or has no hand free for. A click there only points, and
    /// moves neither the start nor the run.
    void setForHall(bool forHall) { forHall_ = forHall; }
    bool isForHall() const { return forHall_; }

    /// Its sliders, pickers and buttons, which a picture of the view leaves out.
    QList<QWidget*> controls() const;

Q_SIGNALS:
    void captionChanged(const QString& caption);

protected:
    void setCaption(const QString& caption);
    /// Says in the middle why there is nothing to show; empty if there is something.
    void setEmptyNote(const QString& note);
    /// For a view whose content depends on its size.
    void refreshWhenResized() { refreshesWhenResized_ = true; }

    /// Where the pointer rests, so that a readout can stay current while the run goes on.
    const std::optional<QPointF>& pointer() const { return pointer_; }
    virtual void pointerMoved() {}

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool forHall_ = false;
    bool refreshesWhenResized_ = false;
    QString caption_;
    QString emptyNote_;
    std::optional<QPointF> pointer_;
};

} // namespace downhill
