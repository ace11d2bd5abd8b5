#pragma once

#include "widgets/controls/menu_button.h"
#include "widgets/course/guidance.h"

namespace downhill {

/// Names the open lesson, and lists the course with its finished lessons ticked.
class LessonPicker : public MenuButton {
    Q_OBJECT

public:
    explicit LessonPicker(CourseIntents& course);

    void present(const Guidance& guidance);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void listLessons();

    CourseIntents& course_;
    Guidance guidance_;
};

} // namespace downhill
