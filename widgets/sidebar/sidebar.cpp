#include "widgets/sidebar/sidebar.h"

#include "widgets/controls/layouts.h"
#include "widgets/sidebar/compare_section.h"
#include "widgets/sidebar/data_section.h"
#include "widgets/sidebar/model_section.h"
#include "widgets/sidebar/stop_section.h"
#include "widgets/sidebar/surface_section.h"
#include "widgets/sidebar/training_section.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QScrollArea>

namespace downhill {
namespace {

QLabel* paragraph(const QFont& font) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setFont(font);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setContentsMargins(2, 0, 0, 12);
    return label;
}

} // namespace

Sidebar::Sidebar(Intents& intents, QAction* open)
    : Panel(intents),
      title_(paragraph(textFont(17, true))),
      notes_(paragraph(textFont(14))),
      sections_{new DataSection(intents, open), new ModelSection(intents),   new TrainingSection(intents),
                new StopSection(intents),       new SurfaceSection(intents), new CompareSection(intents)} {
    setObjectName("sidebar");
    setAttribute(Qt::WA_StyledBackground);
    setFixedWidth(262);
    notes_->setTextFormat(Qt::RichText);
    notes_->setContentsMargins(2, 0, 0, 10);
    auto* content = new QWidget;
    QList<QWidget*> widgets{title_, notes_};
    std::ranges::copy(sections_, std::back_inserter(widgets));
    column(content, widgets << nullptr)->setContentsMargins(12, 6, 8, 0);
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column(this, {scroller})->setContentsMargins(0, 8, 4, 8);
}

void Sidebar::refresh(const Moment&) {
    const Scene& scene = *moment().scene;
    title_->setText(scene.title.isEmpty() ? tr("Untitled") : scene.title.left(200));
    QString notes;
    for (const QString& line : scene.notes.left(10'000).split('\n', Qt::SkipEmptyParts))
        notes += "<p style='margin:0 0 8px 0;line-height:120%'>" + line.toHtmlEscaped() + "</p>";
    notes_->setText(notes);
    notes_->setVisible(!scene.notes.isEmpty());
    for (Section* section : sections_)
        section->present(moment());
}

} // namespace downhill
