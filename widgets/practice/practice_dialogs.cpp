#include "widgets/practice/practice_dialogs.h"

#include "core/practice/practice_words.h"
#include "core/practice/variants.h"
#include "widgets/controls/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

#include <limits>

namespace downhill {

AskDialog::AskDialog(const Scene& scene, const Words& words, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), hints_(checkBox("allowHints", words.hints, [](bool) {})) {
    setObjectName("askDialog");
    setWindowTitle(words.title);
    setAttribute(Qt::WA_DeleteOnClose);
    QWidget* buttons = acceptOrCancel(*this, words.accept);
    auto* accept = buttons->findChild<QPushButton*>("accept");

    const Practice usual = scene.practice.value_or(Practice{});
    const auto offerAccept = [this, accept](bool) { accept->setEnabled(!practice().topics.empty()); };
    QList<QWidget*> rows{captionLabel(tr("The student works out"))};
    for (const Topic topic : topicsOf(scene)) {
        topics_.emplace_back(topic, checkBox("ask-" + nameOf(topic), titleOf(topic), offerAccept));
        topics_.back().second->setChecked(usual.asks(topic));
        rows << topics_.back().second;
    }
    hints_->setChecked(usual.hints);
    offerAccept(true);
    QBoxLayout* layout = column(this, rows << captionLabel(tr("Help")) << hints_, 8);
    layout->insertSpacing(layout->count() - 2, 6);
    layout->addSpacing(6);
    form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    layout->addLayout(form_);
    layout->addWidget(buttons);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
}

void AskDialog::addRow(const QString& id, const QString& label, QWidget* control) {
    control->setObjectName(id);
    control->setAccessibleName(label);
    form_->addRow(label, control);
}

QDoubleSpinBox* AskDialog::newSeedBox() {
    auto* box = new QDoubleSpinBox; // since half of all seeds are beyond an int
    box->setDecimals(0);
    box->setRange(0, std::numeric_limits<std::uint32_t>::max());
    box->setValue(QRandomGenerator::global()->bounded(1, 100'000));
    return box;
}

Practice AskDialog::practice() const {
    Practice practice;
    for (const auto& [topic, box] : topics_)
        if (!box->isChecked())
            std::erase(practice.topics, topic);
    if (std::ranges::none_of(topics_, [](const auto& entry) { return entry.second->isChecked(); }))
        practice.topics.clear();
    practice.hints = hints_->isChecked();
    return practice;
}

WorksheetDialog::WorksheetDialog(const Scene& scene, QWidget* parent)
    : AskDialog(scene, {tr("Worksheets"), tr("Give the formulas"), tr("Save…")}, parent),
      medium_(new QComboBox),
      variants_(new QSpinBox),
      seed_(newSeedBox()),
      language_(new QComboBox) {

    variants_->setRange(0, Variants::most);
    variants_->setSpecialValueText(tr("none: the scene's own numbers"));

    seed_->setEnabled(false);
    seed_->setToolTip(tr("The same seed gives the same variants again. It is printed on the key."));
    connect(variants_, &QSpinBox::valueChanged, seed_, [this](int count) { seed_->setEnabled(count > 0); });
    language_->addItems({"English", "Русский"});
    language_->setCurrentIndex(static_cast<int>(currentLanguage()));
    medium_->addItems({tr("Sheets to print (PDF)"), tr("A Moodle quiz (XML)")});
    addRow("sheetMedium", tr("Make"), medium_);
    addRow("variants", tr("Variants"), variants_);
    addRow("variantSeed", tr("Seed"), seed_);
    addRow("sheetLanguage", tr("Language"), language_);
    setTabChain({hints_, medium_, variants_, seed_, language_}); // or the buttons would come first
    QLabel* note = wrappingCaption({});
    const auto explain = [this, note] {
        note->setText(
            isForMoodle()
                ? tr("Import it into the question bank, and draw a random question from its category.")
                : tr("The worked key and a table of the answers are saved beside the sheets."));
    };
    explain();
    connect(medium_, &QComboBox::currentIndexChanged, note, explain);
    form_->addRow(note);
}

WorksheetOrder WorksheetDialog::order() const {
    return {practice(), variants_->value(), static_cast<std::uint32_t>(seed_->value())};
}

bool WorksheetDialog::isForMoodle() const {
    return medium_->currentIndex() == 1;
}

Language WorksheetDialog::language() const {
    return static_cast<Language>(language_->currentIndex());
}

} // namespace downhill
