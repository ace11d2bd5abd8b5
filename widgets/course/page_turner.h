#pragma once

#include "widgets/course/guidance.h"

#include <QWidget>

class QPushButton;

namespace downhill {

/// Back, on, and a dot for each page, filled once that page is done.
class PageTurner : public QWidget {
    Q_OBJECT

public:
    explicit PageTurner(CourseIntents& course);

    void present(const Guidance& guidance);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Empty if there is no room for dots.
    std::vector<QPointF> dots() const;

    CourseIntents& course_;
    Guidance guidance_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace downhill
