#include "widgets/practice/revision_dialog.h"

#include "core/practice/practice_words.h"
#include "core/practice/revision_words.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/practice/drill_page.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace downhill {
namespace {

/// A dot for each of the last exercises, filled where the slip was made.
class SlipDots final : public QWidget {
public:
    explicit SlipDots(const std::vector<bool>& history)
        : dots_(history.end() - std::min(std::ssize(history), most), history.end()) {
        setObjectName("slipDots");
        setFixedSize(pitch * static_cast<int>(dots_.size()), 18);
        setAccessibleName(RevisionDialog::tr("Exercises of late: %1. With this slip: %2.")
                              .arg(dots_.size())
                              .arg(std::ranges::count(dots_, true)));
        setToolTip(accessibleName());
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int index = 0; index < std::ssize(dots_); ++index) {
            painter.setPen(QPen(dots_[index] ? theme().negative : theme().faint, 1.3));
            painter.setBrush(dots_[index] ? QBrush(theme().negative) : QBrush());
            painter.drawEllipse(QPointF(pitch * index + 5, height() / 2.0), 3.8, 3.8);
        }
    }

private:
    static constexpr std::ptrdiff_t most = 10;
    static constexpr int pitch = 12;

    std::vector<bool> dots_;
};

QLabel* tallyLabel(const QString& id, const QString& text, const QFont& font, const char* role = "") {
    QLabel* label = wrappingLabel(id, text);
    label->setProperty("role", role);
    label->setFont(font);
    return label;
}

QString leadFor(const SlipTally& tally, const std::vector<WeakPoint>& points) {
    if (tally.empty())
        return RevisionDialog::tr("Nothing is on record yet. The slips that you make in practice and in "
                                  "homework are counted here from day to day, so that you can drill them.");
    if (points.empty())
        return RevisionDialog::tr("No slips so far.");
    return points.front().trend == Trend::Gone ? RevisionDialog::tr("All your slips are gone for now.")
                                               : RevisionDialog::tr("Your slips, the most pressing first.");
}

} // namespace

RevisionDialog::RevisionDialog(QWidget& window)
    : QDialog(&window),
      overview_(new QWidget),
      lead_(tallyLabel("tallyLead", {}, textFont(14))),
      list_(scrollerOf(new QWidget)),
      clear_(linkButton("clearTally", tr("Clear the tally…"), [this] { Q_EMIT clearingWanted(); })),
      begin_(pushButton("beginDrill", {}, [this] { beginDrill(due_); })),
      drill_(new DrillPage) {
    setObjectName("revision");
    setWindowTitle(tr("Weak points"));
    setAttribute(Qt::WA_DeleteOnClose);
    begin_->setProperty("role", "primary");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget* buttons = rowOf({pushButton("closeTally", tr("Close"), [this] { reject(); }), begin_}, 8);
    column(overview_, {lead_, list_, wrappingRowOf({clear_, nullptr, buttons}, 8)}, 10);
    column(this, {overview_, drill_})->setContentsMargins(18, 16, 18, 14);
    begin_->setDefault(true);
    resize(QSize(600, isNarrow(window) ? 700 : 540).boundedTo(roomForDialog(window)));
}

QWidget* RevisionDialog::rowFor(const WeakPoint& point, const QDate& today) {
    const QString id = nameOf(point.slip);
    const char* role = point.trend == Trend::Gone ? "caption" : "";
    QLabel* trend = tallyLabel("trend-" + id, titleOf(point.trend), textFont(13), role);
    trend->setWordWrap(false);
    QLabel* title = tallyLabel("title-" + id, titleOf(point), textFont(15, true), role);
    title->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QLabel* record = tallyLabel("record-" + id, recordOf(point, today), textFont(12), "caption");
    record->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QPushButton* drill =
        linkButton("drill-" + id, tr("Drill this"), [this, point] { beginDrill(drillFor({point})); });
    drill->setAccessibleName(tr("Drill this") + ": " + titleOf(point));
    auto* dots = new SlipDots(point.history);
    const bool isStacked = width() < 460;
    auto* holder = new QWidget;
    holder->setProperty("role", "section");
    QList<QWidget*> lines{tallyLabel("advice-" + id, adviceOn(point), textFont(14), role)};
    if (isStacked)
        lines = QList<QWidget*>{title} + lines << record << rowOf({dots, trend, nullptr, drill}, 6);
    else
        lines = QList<QWidget*>{rowOf({title, dots, trend}, 6)} + lines << rowOf({record, drill}, 12);
    column(holder, lines, 3)->setContentsMargins(0, 9, 6, 9);
    return holder;
}

void RevisionDialog::showTally(const SlipTally& tally, const QDate& today, const QString& news) {
    const std::vector<WeakPoint> points = weakPointsOf(tally);
    QList<QWidget*> rows;
    for (const WeakPoint& point : points)
        rows << rowFor(point, today);
    QStringList sound;
    for (const Topic topic : soundTopicsOf(tally))
        sound << tr("“%1”").arg(titleOf(topic));
    if (!sound.isEmpty())
        rows << tallyLabel("soundTopics",
                           tr("Kinds of value that you have always got right: %1.").arg(sound.join(", ")),
                           textFont(14));
    if (!points.empty())
        rows << tallyLabel(
            "tallyKey",
            tr("A dot is an exercise that gave the chance, filled if you slipped. A slip is fading after two "
               "exercises without it, and gone after three, once you have been right on a later day."),
            textFont(12), "caption");
    for (QWidget* note : rows.mid(std::ssize(points)))
        note->setContentsMargins(0, 8, 6, 0);
    auto* content = new QWidget;
    column(content, rows << nullptr);
    list_->setWidget(content);

    const bool hasDue = !points.empty() && points.front().trend != Trend::Gone;
    due_ = hasDue ? drillFor(points) : drillOfEverything();
    lead_->setText(news.isEmpty() ? leadFor(tally, points) : news);
    begin_->setText(hasDue ? tr("Drill the weak points") : tr("Try a few questions"));
    clear_->setVisible(!tally.empty());
    drill_->hide();
    overview_->show();
    begin_->setFocus();
}

void RevisionDialog::beginDrill(const std::vector<WeakSpot>& spots) {
    overview_->hide();
    drill_->show();
    drill_->begin(spots);
}

} // namespace downhill
