#pragma once

#include "core/practice/class_homework.h"
#include "widgets/practice/practice_dialogs.h"

class QLineEdit;
class QPlainTextEdit;

namespace downhill {

/// Sets a homework's words and terms. It starts from the scene's own only if that is such a homework already,
/// since an example's text may tell where the solution is printed.
class HomeworkDialog : public AskDialog {
    Q_OBJECT

public:
    HomeworkDialog(const Scene& scene, QWidget* parent);

    HomeworkOrder order() const;

private:
    QLineEdit* title_;
    QPlainTextEdit* instructions_;
    QDoubleSpinBox* points_;
    QSpinBox* attempts_;
    QDoubleSpinBox* seed_;
    QCheckBox* ownNumbers_;
};

} // namespace downhill
