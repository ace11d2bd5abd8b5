#pragma once

#include "core/practice/worksheet.h"
#include "core/support/language.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace downhill {

/// Chooses which values are asked for, and whether the student gets help.
class AskDialog : public QDialog {
    Q_OBJECT

public:
    struct Words {
        QString title;
        QString hints;
        QString accept;
    };

    AskDialog(const Scene& scene, const Words& words, QWidget* parent);

    /// With no work on record.
    Practice practice() const;

protected:
    /// Below the choices.
    void addRow(const QString& id, const QString& label, QWidget* control);
    /// It starts at a seed that students cannot guess.
    static QDoubleSpinBox* newSeedBox();

    QFormLayout* form_;
    QCheckBox* hints_;

private:
    std::vector<std::pair<Topic, QCheckBox*>> topics_;
};

class WorksheetDialog : public AskDialog {
    Q_OBJECT

public:
    WorksheetDialog(const Scene& scene, QWidget* parent);

    WorksheetOrder order() const;
    Language language() const;
    bool isForMoodle() const;

private:
    QComboBox* medium_;
    QSpinBox* variants_;
    QDoubleSpinBox* seed_;
    QComboBox* language_;
};

} // namespace downhill
