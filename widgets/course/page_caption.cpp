#include "widgets/course/page_caption.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/readout.h"
#include "widgets/course/page_prompt.h"
#include "widgets/theme.h"

namespace downhill {

PageCaption::PageCaption(CourseIntents& course)
    : title_(new Readout("captionTitle", textFont(17, true), &Theme::ink)),
      number_(new Readout("captionNumber", textFont(13), &Theme::muted, Qt::AlignRight)),
      prompt_(new PagePrompt(course, true)) {
    setObjectName("card");
    number_->setFixedWidth(210);
    QBoxLayout* layout = column(this, {rowOf({title_, number_}, 8), prompt_}, 2);
    layout->setContentsMargins(12, 5, 12, 6);
}

void PageCaption::present(const Guidance& guidance) {
    const Page* page = guidance.page();
    if (!page)
        return;
    title_->setText(page->title.simplified());
    const bool hasSettings = std::ranges::any_of(page->controls, [](const QString& id) {
        return id != "rate" && id != "units" && id != "randomStart"; // the top bar's
    });
    number_->setText((hasSettings ? tr("T shows the settings") + "  ·  " : QString()) +
                     QString("%1 / %2").arg(guidance.pageIndex + 1).arg(guidance.lesson->pages.size()));
    prompt_->setVisible(page->question || page->task);
    prompt_->present(guidance);
}

} // namespace downhill
