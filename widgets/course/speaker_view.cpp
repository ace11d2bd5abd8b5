#include "widgets/course/speaker_view.h"

#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/controls/readout.h"
#include "widgets/course/prose.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace downhill {
namespace {

QFont speakerFont(int pixels, double factor, bool strong = false) {
    return textFont(qRound(pixels * factor), strong);
}

/// With its number, as the class votes.
QString answerForSpeaker(const Question& question) {
    PageProgress shown;
    shown.reveal(question);
    if (shown.chosen < 0)
        return shown.reply;
    return QString("%1) %2\n%3")
        .arg(QString::number(shown.chosen + 1), question.choices[shown.chosen].text, shown.reply);
}

} // namespace

/// As large as fits, at the top of its room.
class NextPicture : public QWidget {
public:
    void setPicture(const QPixmap& picture) {
        picture_ = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (!picture_.isNull())
            painter.drawPixmap(QRect({}, picture_.size().scaled(size(), Qt::KeepAspectRatio)), picture_);
    }

private:
    QPixmap picture_;
};

SpeakerView::SpeakerView(const QList<QAction*>& commands, double factor)
    : title_(new Readout("speakerTitle", speakerFont(20, factor, true), &Theme::ink)),
      clock_(new Readout("speakerClock", speakerFont(20, factor), &Theme::muted, Qt::AlignRight)),
      notes_(new Prose("speakerNotes", speakerFont(18, factor))),
      answer_(new Prose("speakerAnswer", speakerFont(15, factor))),
      text_(new Prose("speakerText", speakerFont(15, factor))),
      scroller_(scrollerOf(new QWidget)),
      nextTitle_(new Prose("speakerNextTitle", speakerFont(15, factor))),
      nextPicture_(new NextPicture),
      nextQuestion_(new Prose("speakerNextQuestion", speakerFont(15, factor))),
      nextClick_(new Readout("speakerNextClick", speakerFont(15, factor), &Theme::ink)) {
    setObjectName("speakerView");
    setWindowTitle(tr("Notes for the speaker"));
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFocusPolicy(Qt::ClickFocus);
    setFocus(); // or a button would have it, and take Space for itself
    const int gap = qRound(14 * factor);
    nextPicture_->setObjectName("speakerNextPicture");
    nextPicture_->setAccessibleName(tr("Next page"));
    clock_->setAccessibleName(tr("Clock"));
    clock_->setFixedWidth(qRound(190 * factor));
    answer_->setTone(theme().of(Outcome::Minimum));

    column(scroller_->widget(), {notes_, text_, nullptr}, 2 * gap);
    auto* card = new QFrame;
    card->setObjectName("card");
    QBoxLayout* words = column(card, {scroller_, answer_}, gap);
    words->setStretch(0, 1);
    words->setContentsMargins(gap, gap, gap, gap);
    QBoxLayout* ahead = column(nullptr, {nextTitle_, nextQuestion_, nextPicture_}, gap / 2);
    ahead->setStretchFactor(nextPicture_, 1);
    QBoxLayout* middle = row(nullptr, {card}, gap);
    middle->setStretch(0, 11);
    middle->addLayout(ahead, 9);

    QList<QWidget*> foot{nextClick_};
    for (QAction* command : commands) {
        foot << buttonFor(command);
        foot.back()->setFont(speakerFont(12, factor));
    }
    QBoxLayout* layout = column(this, {rowOf({title_, clock_}, gap), rowOf(foot, gap / 2)}, gap);
    layout->insertLayout(1, middle, 1);
    layout->setContentsMargins(gap, gap, gap, gap);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
}

void SpeakerView::present(const Guidance& guidance, const Scene& scene) {
    const Page* page = guidance.page();
    if (std::exchange(page_, page) != page)
        scroller_->verticalScrollBar()->setValue(0);
    answer_->setText(page && page->question ? answerForSpeaker(*page->question) : QString(), tr("Answer:"));
    nextQuestion_->setText({});
    if (!page) {
        title_->setText(scene.title.simplified());
        notes_->setText(scene.notes.left(Lesson::longestText));
        text_->setText({});
        return nextTitle_->setText({});
    }
    const std::vector<Page>& pages = guidance.lesson->pages;
    const int next = guidance.pageIndex + 1;
    title_->setText(QString("%1 / %2  ·  ").arg(next).arg(pages.size()) + page->title.simplified());
    notes_->setText(page->notes.isEmpty() ? page->text : page->notes);
    text_->setText(page->notes.isEmpty() ? QString() : page->text, tr("The page's text:"));
    if (next == std::ssize(pages))
        return nextTitle_->setText(tr("This is the last page."));
    if (pages[next].question)
        nextQuestion_->setText(pages[next].question->text);
    const QString title = pages[next].title.simplified().left(200);
    nextTitle_->setPlainText(title.isEmpty() ? QString::number(next + 1) : title, tr("Next page:"));
}

void SpeakerView::showNextClick(const QString& deed) {
    nextClick_->setText(deed);
}

void SpeakerView::showClock(const QString& text) {
    clock_->setText(text);
}

void SpeakerView::showNextPicture(const QPixmap& picture) {
    nextPicture_->setPicture(picture);
}

int SpeakerView::nextPictureWidth() const {
    return qRound(nextPicture_->width() * devicePixelRatioF());
}

} // namespace downhill
