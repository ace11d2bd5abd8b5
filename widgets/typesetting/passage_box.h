#pragma once

#include "widgets/intents.h"
#include "widgets/typesetting/galley.h"

#include <QAbstractScrollArea>

namespace downhill {

/// Shows formulas and sentences in the room that it is given, and scrolls if they cannot be made to fit. A
/// term under the pointer lights up in every view, and a click selects it.
class PassageBox : public QAbstractScrollArea {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    PassageBox(const QString& id, const QString& name, Intents& intents);

    /// Keeps the scroll position. The terms of `lit` get a background.
    void setPassage(Passage passage, const Part& lit = {});
    QString text() const { return plainText(passage_); }
    bool scrolls() const;

    /// Where a part's terms stand in the viewport.
    std::vector<QRectF> termsOf(const Part& part) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fit();
    QPointF topLeft() const;
    void pointAt(const Part& part);

    Intents& intents_;
    Passage passage_;
    Galley galley_;
    Part lit_;
    Part pointedAt_;
    std::size_t economy_ = 0;
    QSize fittedTo_;
};

/// Shows what the sign at a point of the galley means, if it is one of our notation.
void showSignTip(const Galley& galley, const QPointF& point, const QPoint& onScreen);

} // namespace downhill
