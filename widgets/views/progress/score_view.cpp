#include "widgets/views/progress/score_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/controls/rich_text.h"
#include "widgets/theme.h"

#include <QAction>

namespace downhill {
namespace {

QString confusionHtml(const Problem& problem, const Predictions& predictions, const QString& heading,
                      int nameLength) {
    const int classes = problem.data()->classCount();
    const auto name = [&](int index, int length) {
        const QString label = classLabel(problem, index).simplified();
        return coloured((label.size() > length ? label.left(length - 1) + "…" : label).toHtmlEscaped(),
                        theme().ofClass(index, classes));
    };
    QString html =
        "<table width='100%' cellspacing='2' cellpadding='1'><tr><td></td><td align='center' colspan='" +
        QString::number(classes) + "'>" + coloured(heading, theme().muted) + "</td></tr><tr><td>" +
        coloured(ScoreView::tr("true"), theme().muted) + "</td>";
    for (int said = 0; said < classes; ++said)
        html += "<td align='center'>" + name(said, nameLength) + "</td>";
    const double most = std::max(1, std::ranges::max(predictions.confusion));
    for (int truth = 0; truth < classes; ++truth) {
        html += "</tr><tr><td style='white-space:nowrap'>" + name(truth, nameLength + 4) + "</td>";
        for (int said = 0; said < classes; ++said) {
            const int count = predictions.confusion[truth * classes + said];
            const QColor shade =
                mixed(theme().wash, theme().of(truth == said ? Outcome::Fitted : Outcome::Oscillating),
                      count == 0 ? 0 : 0.2 + 0.4 * count / most);
            html += "<td align='center' bgcolor='" + shade.name() + "'>" + countText(count) + "</td>";
        }
    }
    return html + "</tr></table>";
}

} // namespace

ScoreView::ScoreView(Intents& intents) : RichView(intents, "scoreText", textFont(14)) {
    addOption("scoreTraining", tr("Training"), tr("Count the training rows, and not those held out"), [this] {
        refresh({});
    })->setCheckable(true);
}

QString ScoreView::html() {
    const Frame& frame = *moment().frame;
    options().front()->setVisible(frame.test.has_value());
    if (!frame.problem().isClassifier())
        return mutedHtml(tr("These targets are amounts, not classes, so the error J is the only score."));
    if (frame.predictions.count == 0)
        return mutedHtml(tr("Hidden until the error has been worked out."));
    const auto share = [](const QString& title, const Predictions& rows) {
        // Rounding must not hide a mistake.
        const double percent =
            std::min(100.0 * rows.right / rows.count, rows.right < rows.count ? 99.9 : 100);
        return title + " <b>" + steadyText(percent, 1) + "%</b>";
    };
    QString html = "<p>" + share(frame.test ? tr("Training") : tr("Right:"), frame.predictions);
    html += (frame.test ? " &nbsp; " + share(tr("Test"), *frame.test) : QString()) + "</p>";
    const bool ofTest = frame.test && !options().front()->isChecked();
    const Predictions& counted = ofTest ? *frame.test : frame.predictions;
    const QString heading =
        ofTest ? tr("predicted, test rows") : (frame.test ? tr("predicted, training rows") : tr("predicted"));
    const int classes = frame.problem().data()->classCount();
    if (counted.confusion.empty() || classes > width() / 36)
        return html + (counted.confusion.empty()
                           ? QString()
                           : mutedHtml(tr("Enlarge this view to see which class is taken for which.")));
    return html +
           confusionHtml(frame.problem(), counted, heading, std::max(2, (width() - 36) / (classes + 1) / 9));
}

} // namespace downhill
