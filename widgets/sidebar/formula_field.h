#pragma once

#include "widgets/intents.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace downhill {

class Prose;

/// The formula to minimise, shown also as it is understood. Its errors are pointed out as it is typed, and it
/// takes effect once it has none.
class FormulaField : public QWidget {
    Q_OBJECT

public:
    explicit FormulaField(Intents& intents);

    void showFormula(const Formula& formula);
    /// What is typed next replaces the formula.
    void takeKeyboard();

private:
    std::optional<Formula> check();
    void apply();

    Intents& intents_;
    QLineEdit* text_;
    Prose* understood_;
    QLabel* message_;
    QTimer pause_;
    QStringList declared_; ///< names such as e, which the scene has made variables
};

} // namespace downhill
