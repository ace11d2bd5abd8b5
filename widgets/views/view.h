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

Q_SIGNALS:
    void captionChanged(const QString& caption);

protected:
    void setCaption(const QString& caption);

    /// Where the pointer rests, so that a readout can stay current while the run goes on.
    const std::optional<QPointF>& pointer() const { return pointer_; }
    virtual void pointerMoved() {}

    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QString caption_;
    std::optional<QPointF> pointer_;
};

} // namespace downhill
