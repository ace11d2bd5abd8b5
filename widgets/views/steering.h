#pragma once

#include "core/support/interval.h"

#include <QPointF>
#include <QTimer>

#include <functional>

class QGestureEvent;
class QKeyEvent;
class QMouseEvent;
class QToolButton;

namespace downhill {

class View;

/// Turns what the mouse, fingers and keys do on a view into moves of a picture in it. The view sees a press
/// first, and may keep the drag for a thing of its own. Points are in the picture's pixels.
class Steering : public QObject {
    Q_OBJECT

public:
    /// One line of the form in which ranges are typed.
    struct Range {
        QString name;
        Interval now;
        bool positive;
        std::function<void(const Interval&)> set;
    };

    /// `picture` is the view itself, or a child of it that lets the mouse through.
    Steering(View& view, QWidget& picture);

    /// The press that is under way has taken hold of something, so it is neither a move nor a click.
    void keepDrag();
    /// The same, for a finger that scrolls. False if the press had not come down on empty ground.
    bool giveUpDrag();
    /// While it is not, there is a button to put it back.
    void setAutomatic(bool automatic);
    void askForRanges(const std::vector<Range>& ranges);

Q_SIGNALS:
    /// `otherwise` is with another button, with Shift, or with two fingers.
    void dragged(const QPointF& pixels, bool otherwise);
    void zoomed(double factor, const QPointF& around);
    void clicked(const QPointF& pixel);
    void fitWanted();
    void rangesWanted();

protected:
    View& view() const { return view_; }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Hand { Up, Down, Dragging, Pinching };

    bool covers(const QPointF& inView) const;
    QPointF inPicture(const QPointF& inView) const;
    void press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    void release();
    void pinch(QGestureEvent& event);
    bool pressKey(const QKeyEvent& event);
    void zoom(double factor, const QPointF& around);
    void arrangeButtons();
    void placeButtons();

    View& view_;
    QWidget& picture_;
    QToolButton* fit_;
    QToolButton* ranges_;
    bool automatic_ = true;
    bool movedByHand_ = false;
    Hand hand_ = Hand::Up;
    bool isLeftButton_ = false;
    bool isSecondClick_ = false;
    QPointF from_;
    QTimer click_; ///< holds a click back while it may be the first of two
};

} // namespace downhill
