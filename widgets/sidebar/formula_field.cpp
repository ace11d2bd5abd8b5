#include "widgets/sidebar/formula_field.h"

#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "core/support/input_error.h"
#include "widgets/controls/layouts.h"
#include "widgets/course/prose.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace downhill {

FormulaField::FormulaField(Intents& intents)
    : intents_(intents),
      text_(new QLineEdit),
      understood_(new Prose("formulaUnderstood", textFont(14))),
      message_(wrappingCaption("formulaMessage")) {
    text_->setObjectName("formula");
    text_->setAccessibleName(tr("Formula"));
    text_->setToolTip(tr("Up to twelve variables, with + − * / ^ and sin, cos, exp, ln, sqrt, abs, pi."));
    text_->setFont(textFont(14));
    understood_->letNumbersChange(intents);
    column(this, {text_, understood_, message_}, 4);
    pause_.setSingleShot(true);
    pause_.setInterval(400);
    connect(&pause_, &QTimer::timeout, this, &FormulaField::apply);
    connect(text_, &QLineEdit::textEdited, this, [this] {
        check();
        pause_.start();
    });
    connect(text_, &QLineEdit::returnPressed, this, [this] {
        apply();
        if (check())
            text_->clearFocus();
    });
}

std::optional<Formula> FormulaField::check() {
    const auto say = [this](const QString& text, const char* role) {
        message_->setText(text);
        setRole(*message_, role);
    };
    try {
        Formula formula = parseFormula(text_->text(), declared_);
        understood_->setPassage({{formulaParagraph(lossFormula(formula), 15)}});
        QString variables = tr("Variables: %1").arg(formula.variables.join(", "));
        // Two letters look like a product, in any type.
        static const QRegularExpression twoLetters(R"(^\p{L}{2}$)");
        if (const QString name = formula.variables.filter(twoLetters).value(0); !name.isEmpty())
            variables +=
                '\n' + tr("“%1” is one variable. For a product, type %2*%3.").arg(name, name[0], name[1]);
        say(variables, "caption");
        return formula;
    } catch (const InputError& error) {
        understood_->setPassage({});
        say(error.message(), "error");
        return std::nullopt;
    }
}

void FormulaField::apply() {
    pause_.stop();
    if (const auto formula = check())
        intents_.edit(tr("Change the formula"), [&formula](Scene& scene) {
            if (!scene.plan.problem.hasNetwork() && scene.plan.problem != *formula)
                setFormula(scene, *formula);
        });
}

void FormulaField::showFormula(const Formula& formula) {
    declared_ = declaredNames(formula);
    if (text_->text() != formula.expression && !pause_.isActive()) {
        text_->setText(formula.expression);
        text_->setCursorPosition(0);
    }
    check();
}

void FormulaField::takeKeyboard() {
    text_->setFocus();
    text_->selectAll();
}

} // namespace downhill
