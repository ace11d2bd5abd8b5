#include "widgets/views/pictures/misread_view.h"

#include "core/explain/numbers.h"
#include "core/pictures/reading.h"
#include "widgets/controls/layouts.h"
#include "widgets/figure_mode.h"
#include "widgets/views/pictures/picture_paint.h"
#include "widgets/views/pictures/picture_shelf.h"

#include <QAction>

namespace downhill {
namespace {

int longestNamedClass(const Problem& problem) {
    int longest = 0;
    for (int index = 1; index < problem.data()->classCount(); ++index)
        if (shortClassName(problem, index).size() > shortClassName(problem, longest).size())
            longest = index;
    return longest;
}

} // namespace

MisreadView::MisreadView(Intents& intents)
    : View(intents),
      shelf_(new PictureShelf("misreadPictures", tr("Misread pictures"), this)),
      training_(addSwitch("misreadTraining", tr("Training rows"),
                          tr("Show the misread training rows, in place of those held out"),
                          &Display::misreadTraining)),
      all_(addOption("allMisread", tr("All misread"), tr("Show all the misread rows again"),
                     [&intents] { intents.attend([](Attention& attention) { attention.cell.reset(); }); })) {
    row(this, {shelf_})->setContentsMargins(2, 2, 2, 0);
    connect(shelf_, &PictureShelf::picked, this, [this](int index) {
        this->intents().changeDisplay([example = read_.rows[index].example](Display& display) {
            display.picture = example + 1;
            display.sketch.reset();
            if (display.unit == Unit::Phase) // which shows only the rows of the step
                display.unit = Unit::Step;
        });
        if (!moment().scene->shows(ViewId::Why))
            this->intents().showView(*moment().scene, ViewId::Pictures);
    });
}

QString MisreadView::whyNot() const {
    if (!moment().problem().hasPictures())
        return noPicturesNote();
    if (moment().problem().data()->classCount() == 0)
        return tr("These pictures have no classes to be read as.");
    return moment().mayAnswer() && moment().known().error() ? QString()
                                                            : tr("Hidden until it has been worked out.");
}

QString MisreadView::captionFor(bool heldOut, const std::optional<ConfusionCell>& cell) const {
    const Dataset& data = *moment().problem().data();
    const bool isSample = read_.checked < (heldOut ? data.test()->rows() : data.rows());
    QStringList parts{(isSample ? tr("%1 of %2 checked") : tr("%1 of %2"))
                          .arg(countText(read_.count), countText(read_.checked)),
                      heldOut ? tr("held-out rows") : tr("training rows")};
    if (cell)
        parts.prepend(readingWords(moment().problem(), cell->truth, cell->said).join(' '));
    if (!read_.rows.empty() && !isForHall() && !isInFigure(*this))
        parts << tr("click one to follow it");
    return parts.join(" · ");
}

void MisreadView::refresh(const Moment& before) {
    const Display& display = moment().display();
    if (before.frame == moment().frame && before.attention.cell == moment().attention.cell &&
        before.mayAnswer() == moment().mayAnswer() && before.display().picture == display.picture &&
        before.display().sketch.has_value() == display.sketch.has_value() &&
        before.display().misreadTraining == display.misreadTraining)
        return;
    const Problem& problem = moment().problem();
    const QString note = whyNot();
    std::optional<ConfusionCell> cell = note.isEmpty() ? moment().attention.cell : std::nullopt;
    if (cell && (std::max(cell->truth, cell->said) >= problem.data()->classCount() ||
                 (cell->heldOut && !moment().frame->test)))
        cell.reset();
    training_->setVisible(note.isEmpty() && !cell && problem.hasTestRows());
    all_->setVisible(cell.has_value());
    if (!note.isEmpty()) {
        setCaption({});
        return shelf_->setStock({.emptyNote = note});
    }

    const FramePtr& frame = moment().frame;
    const bool heldOut = cell ? cell->heldOut : frame->test && !display.misreadTraining;
    read_ = cell ? rowsReadAs(*frame, heldOut, cell->truth, cell->said) : misreadRows(*frame, heldOut);
    const auto followed =
        std::ranges::find(read_.rows, display.sketch ? -1 : display.picture - 1, &RowsRead::Row::example);
    const int longest = longestNamedClass(problem);
    const PictureSize size = *problem.data()->examples().picture;
    shelf_->setStock(
        {.count = static_cast<int>(read_.rows.size()),
         .size = size,
         .longestCaption = {readingWords(problem, longest, longest).front(),
                            readingWords(problem,
                                         cell && cell->truth == cell->said ? longest : (longest == 0 ? 1 : 0),
                                         longest)
                                .back()},
         .chosen =
             followed == read_.rows.end() ? std::nullopt : std::optional<int>(followed - read_.rows.begin()),
         .item =
             [this, frame, size, ink = inkOf(*problem.data())](int index) {
                 const RowsRead::Row& row = read_.rows[index];
                 const Dataset& data = *frame->problem().data();
                 return PictureShelf::Item{inkImage(pixelsOf(data, row.example), size, ink),
                                           readingWords(frame->problem(), classOfExample(data, row.example),
                                                        classSaidOf(*frame, row))};
             },
         .emptyNote = cell ? tr("No row is read like that.") : tr("Every one of them is read rightly.")});
    if (before.frame && (before.attention.cell != moment().attention.cell ||
                         before.display().misreadTraining != display.misreadTraining))
        shelf_->turnTo(0);
    setCaption(captionFor(heldOut, cell));
}

} // namespace downhill
