#include "widgets/practice/homework_dialog.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace downhill {
namespace {

/// Takes a decimal point or a comma. Qt's own would read 7,5 as 75.
class PointsBox final : public QDoubleSpinBox {
public:
    PointsBox() { setLocale(QLocale::c()); }

    QValidator::State validate(QString& text, int& position) const override {
        return QDoubleSpinBox::validate(text.replace(',', '.'), position);
    }
    QString textFromValue(double value) const override { return QString::number(value); }
};

} // namespace

HomeworkDialog::HomeworkDialog(const Scene& scene, QWidget* parent)
    : AskDialog(scene, {tr("Homework"), tr("Allow hints"), tr("Save…")}, parent),
      title_(new QLineEdit),
      instructions_(new QPlainTextEdit),
      points_(new PointsBox),
      attempts_(new QSpinBox),
      seed_(newSeedBox()),
      ownNumbers_(checkBox("ownNumbers", tr("Other numbers for each student"),
                           [this](bool on) { seed_->setEnabled(on); })) {
    const auto named = [](QWidget* control, const QString& id, const QString& label) {
        control->setObjectName(id);
        control->setAccessibleName(label);
        return control;
    };
    const HomeworkTerms* set = termsOf(scene);
    const HomeworkTerms terms = set ? *set : HomeworkTerms{};
    title_->setMaxLength(200);
    title_->setText(set ? scene.title : tr("Homework"));
    title_->selectAll();
    title_->setMinimumWidth(std::min(380, roomForDialog(*parent).width() - 40));
    instructions_->setPlainText(set ? scene.notes
                                    : tr("Work out one training step by hand, a value at a time."));
    instructions_->setTabChangesFocus(true);
    instructions_->setFixedHeight(72);
    points_->setRange(0, HomeworkTerms::mostPoints);
    points_->setValue(terms.points);
    points_->setToolTip(tr("They are shared equally among the values."));
    attempts_->setRange(1, HomeworkTerms::mostAttempts);
    attempts_->setValue(terms.attempts);
    attempts_->setToolTip(tr("After the last one the answer is shown, and earns nothing."));
    ownNumbers_->setChecked(!set || terms.seed);
    if (terms.seed)
        seed_->setValue(*terms.seed);
    seed_->setEnabled(ownNumbers_->isChecked());
    seed_->setToolTip(tr("Students 1 to 300 get the variants of the worksheets with this seed."));

    QBoxLayout* words =
        column(nullptr,
               {captionLabel(tr("Title")), named(title_, "homeworkTitle", tr("Title")),
                captionLabel(tr("Instructions")), named(instructions_, "instructions", tr("Instructions"))},
               4);
    static_cast<QBoxLayout*>(layout())->insertLayout(0, words);
    addRow("points", tr("Points"), points_);
    addRow("attempts", tr("Attempts at a value"), attempts_);
    form_->addRow(ownNumbers_);
    addRow("variantSeed", tr("Seed"), seed_);

    QList<QWidget*> inTurn{title_, instructions_};
    for (QCheckBox* box : findChildren<QCheckBox*>())
        if (box != ownNumbers_)
            inTurn << box;
    setTabChain(inTurn << points_ << attempts_ << ownNumbers_ << seed_);
    title_->setFocus();
}

HomeworkOrder HomeworkDialog::order() const {
    const QString title = title_->text().simplified();
    return {
        title.isEmpty() ? tr("Homework") : title,
        instructions_->toPlainText().trimmed(),
        practice(),
        {ownNumbers_->isChecked() ? std::optional(static_cast<std::uint32_t>(seed_->value())) : std::nullopt,
         points_->value(), attempts_->value()}};
}

} // namespace downhill
