#pragma once

#include "widgets/views/view.h"

#include <QFrame>

class QToolButton;

namespace downhill {

class Readout;

/// A view under a header: its title, which is also a menu of other views, its options, and a button to
/// enlarge it.
class Card : public QFrame {
    Q_OBJECT

public:
    Card(ViewId id, Intents& intents, bool forHall, QWidget* parent);

    View& view() const { return *view_; }
    void present(const Moment& moment);

Q_SIGNALS:
    /// The user has asked for it to fill the window, or to stop filling it.
    void aboutToResize();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeTitle();
    void showTitle(bool isMenu);
    void replaceWith(std::optional<ViewId> other);
    void toggleSize();
    void arrangeOptions();

    ViewId id_;
    Intents& intents_;
    View* view_;
    QToolButton* title_;
    Readout* caption_;
    QList<QToolButton*> options_;
    QToolButton* more_;
    QToolButton* enlarge_;
    bool enlarged_ = false;
    bool titleIsMenu_ = true;
};

} // namespace downhill
