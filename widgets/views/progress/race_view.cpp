#include "widgets/views/progress/race_view.h"

#include "core/explain/estimates.h"
#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/explain/verdict_words.h"
#include "core/scene/races.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/readout.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"

#include <QAction>
#include <QToolButton>

namespace downhill {

class RaceView::Entry : public QWidget {
public:
    Entry(int index, Intents& intents)
        : index_(index),
          name_(new Readout("runName" + QString::number(index), textFont(13, index == 0), &Theme::ink)),
          loss_(new Readout("runLoss" + QString::number(index), textFont(13), &Theme::ink, Qt::AlignRight)),
          ending_(new Readout("runEnding" + QString::number(index), textFont(13), &Theme::muted)) {
        const auto button = [&](const QString& id, const QString& icon, const QString& text,
                                void (*change)(Scene&, int)) {
            auto* action = new QAction(themedIcon(icon, &Theme::muted), text, this);
            action->setObjectName(id + QString::number(index));
            connect(action, &QAction::triggered, this, [=, &intents] {
                intents.edit(text, [=](Scene& scene) {
                    if (index <= std::ssize(scene.pinned))
                        change(scene, index - 1);
                });
            });
            QToolButton* made = buttonFor(action, "quiet");
            made->setIconSize({11, 11});
            made->setFixedSize(21, 19);
            QSizePolicy policy = made->sizePolicy();
            policy.setRetainSizeWhenHidden(true);
            made->setSizePolicy(policy);
            return made;
        };
        QToolButton* take = button("takeRun", "pencil", RaceView::tr("Take this run over"), takeOver);
        QToolButton* remove =
            button("removeRun", "x-lg", RaceView::tr("Remove this run"),
                   [](Scene& scene, int pinned) { scene.pinned.erase(scene.pinned.begin() + pinned); });
        loss_->setFixedWidth(78);
        QBoxLayout* layout = row(this, {name_, loss_, ending_, asControls(take), asControls(remove)}, 2);
        layout->insertSpacing(2, 10);
        layout->setContentsMargins(24, 0, 0, 0);
        layout->setStretchFactor(name_, 1);
        layout->setStretchFactor(ending_, 1);
        take->setVisible(index > 0);
        remove->setVisible(index > 0);
        setMaximumHeight(28);
    }

    void fill(const QString& name, const Standing& run, int decimals, bool narrow) {
        loss_->setVisible(!narrow || !run.endedAt); // where there is room for one only, the ending says more
        ending_->setVisible(!narrow || run.endedAt);
        name_->setText(name);
        const double loss = bestKnownLoss(*run.frame);
        loss_->setText(estimateMark(*run.frame) + steadyText(loss, std::abs(loss) < 1e3 ? decimals : 1));
        if (run.endedAt)
            ending_->setText(RaceView::tr("%1 at %2").arg(titleOf(run.verdict), countText(*run.endedAt)));
        else
            ending_->setText(run.frame->obstacle.blocksSteps() ? RaceView::tr("cannot run") : QString());
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawDisc(painter, {13, height() / 2.0}, 5.5, theme().ofRun(index_));
    }

private:
    int index_;
    Readout* name_;
    Readout* loss_;
    Readout* ending_;
};

RaceView::RaceView(Intents& intents) : View(intents) {
    refreshWhenResized();
    QList<QWidget*> rows;
    for (int index = 0; index <= Scene::mostPinned; ++index)
        rows << entries_.emplace_back(new Entry(index, intents));
    QBoxLayout* layout = column(this, rows << nullptr);
    for (Entry* entry : entries_)
        layout->setStretchFactor(entry, 100);
    addOption("pin", tr("Pin this run"), tr("Keep a copy of the run, then change anything and compare (P)"),
              [&intents] { intents.edit(tr("Pin this run"), pinRun); });
}

void RaceView::refresh(const Moment&) {
    const std::vector<Standing>& runs = moment().standings;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        entries_[index]->setVisible(index < runs.size());
        if (index < runs.size())
            entries_[index]->fill(index == 0 ? nameOfRun(moment().training(), moment().problem().rows())
                                             : moment().scene->pinned[index - 1].name.simplified(),
                                  runs[index], moment().display().decimals, width() < 440);
    }
    options().front()->setEnabled(runs.size() < entries_.size());
    setCaption(tr("error now, and how each ended"));
}

} // namespace downhill
