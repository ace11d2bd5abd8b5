#include "widgets/views/network/activation_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "core/support/ticks.h"
#include "widgets/controls/labelled_slider.h"
#include "widgets/controls/layouts.h"
#include "widgets/course/prose.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/theme.h"
#include "widgets/views/data/row_marks.h"

#include <QGridLayout>
#include <QToolButton>

#include <set>

namespace downhill {
namespace {

constexpr int comparedCount = 6;

struct ActivationCurves {
    QPolygonF values;
    QPolygonF slopes;
};

/// f(wx + b) and f′ across the plot.
ActivationCurves curvesOf(Activation f, const PlotMap& map, double w = 1, double b = 0) {
    const int count = 2 * std::max(1, static_cast<int>(map.area.width()));
    std::vector<double> z;
    for (int i = 0; i <= count; ++i)
        z.push_back(w * map.x.at(1.0 * i / count) + b);
    const ActivationSamples samples = sampleActivation(f, z);
    ActivationCurves curves;
    for (int i = 0; i <= count; ++i) {
        curves.values << map(map.x.at(1.0 * i / count), samples.values[i]);
        curves.slopes << map(map.x.at(1.0 * i / count), samples.slopes[i]);
    }
    return curves;
}

QIcon swatch(const QColor& colour) {
    QPixmap bar(24, 24);
    bar.fill(Qt::transparent);
    QPainter(&bar).fillRect(0, 8, 24, 8, colour);
    return bar;
}

} // namespace

ActivationView::ActivationView(Intents& intents)
    : View(intents),
      formula_(new Prose("activationFormula", mathFont(15))),
      plot_(new Plot({.still = [this](QPainter& painter, const PlotMap& map) { drawCurves(painter, map); },
                      .over = [this](QPainter& painter, const PlotMap& map) { drawRows(painter, map); }},
                     this)),
      comparisonControls_(asControls(makeComparisonControls())) {
    formula_->setContentsMargins(6, 0, 0, 0);
    column(this, {formula_, plot_, comparisonControls_})->setStretch(1, 1);
    addSwitch("allActivations", tr("All six"),
              lettered(tr("Compare six activation functions, and see what w and b do to f(w·x + b)")),
              &Display::allActivations);
}

QWidget* ActivationView::makeComparisonControls() {
    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int index = 0; index < comparedCount; ++index) {
        auto* button = new QToolButton;
        button->setObjectName("show-" + nameOf(static_cast<Activation>(index)));
        button->setText(wordsFor(static_cast<Activation>(index)).title);
        button->setToolTip(plainText(wordsFor(static_cast<Activation>(index)).definition()));
        button->setProperty("role", "legend");
        button->setFont(textFont(12));
        button->setIconSize({10, 10});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, index] {
            intents().changeDisplay([index](Display& display) { display.hiddenActivations ^= 1 << index; });
        });
        grid->addWidget(button, index / 3, index % 3, Qt::AlignLeft);
        switches_.push_back(button);
    }
    const auto slider = [&](const QString& name, double Display::*setting) {
        auto* made = new LabelledSlider("activation-" + name, lettered(name), {{-5, 5}, false, 0.1},
                                        intents(), [this, setting](double value) {
                                            intents().changeDisplay(
                                                [=](Display& display) { display.*setting = value; });
                                        });
        grid->addWidget(made, grid->rowCount(), 0, 1, 3);
        return made;
    };
    weight_ = slider("w", &Display::activationWeight);
    bias_ = slider("b", &Display::activationBias);
    return controls;
}

void ActivationView::refresh(const Moment& before) {
    const Display& display = moment().display();
    const bool sameModel = before.frame && before.problem() == moment().problem() &&
                           before.display().allActivations == display.allActivations;
    comparisonControls_->setVisible(display.allActivations);
    formula_->setVisible(!display.allActivations && moment().problem().hasNetwork());
    if (display.allActivations) {
        if (!sameModel || before.display() != display)
            refreshComparison();
    } else if (!sameModel || before.frame != moment().frame) {
        refreshCurrent(!sameModel);
    }
}

void ActivationView::refreshComparison() {
    const Display& display = moment().display();
    Legend legend; // on screen the switches serve as one
    for (int index = 0; index < comparedCount; ++index) {
        const bool shown = (display.hiddenActivations & (1 << index)) == 0;
        switches_[index]->setChecked(shown);
        switches_[index]->setIcon(swatch(shown ? theme().ofSeries(index) : theme().line));
        if (shown && isInFigure(*this))
            legend.push_back({switches_[index]->text(), theme().ofSeries(index)});
    }
    weight_->setValue(display.activationWeight);
    bias_->setValue(display.activationBias);
    rowPoints_.clear();
    const QString values = lettered(", w = ") + shortText(display.activationWeight) + lettered(", b = ") +
                           shortText(display.activationBias);
    setCaption(lettered("f(w·x + b)") + (isInFigure(*this) ? values : QString()));
    plot_->setLegend(legend);
    plot_->redraw({{-4, 4}, height() > 300 || isInFigure(*this) ? lettered("x") : ""}, {{-1.5, 2.5}}, true);
}

void ActivationView::refreshCurrent(bool newModel) {
    rowPoints_.clear();
    if (!moment().problem().hasNetwork()) {
        setCaption({});
        plot_->setLegend({});
        return plot_->redraw({{-6, 6}, lettered("z")}, {{0, 1}}, true);
    }
    const Network& network = moment().problem().network();
    const Activation f = network.output();
    if (newModel) {
        plot_->setLegend(
            {{lettered("f(z)"), theme().ink}, {lettered("f′(z)"), theme().gradient, LegendEntry::Dashes}});
        const ActivationWords words = wordsFor(f);
        setCaption(network.isSingleNeuron() ? words.title : tr("%1, first output").arg(words.title));
        formula_->setPassage({{formulaParagraph(
            math::list({words.definition(), math::tinted(words.slopeDefinition(), Role::Gradient, {})}),
            15)}});
    }
    const Predictions& rows = moment().frame->predictions;
    double reach = 0;
    for (int i = 0; i < rows.outputs.cols(); ++i)
        if (std::isfinite(rows.z[i])) {
            rowPoints_ << QPointF(rows.z[i], rows.outputs(0, i));
            reach = std::max(reach, std::abs(rows.z[i]));
        }
    const bool bounded = isBounded(f);
    reach = reach <= (bounded ? 6 : 2) ? (bounded ? 6 : 2) : roundStep(std::min(reach, 1e200));
    const Interval values =
        bounded ? definitionOf(f).range : Interval{std::min(0.0, activationAt(f, -reach)), reach};
    plot_->redraw(
        {{-reach, reach}, lettered(f == Activation::Softmax ? tr("z₁ − ln Σ exp of the others") : "z")},
        {values.widened(0.04)}, newModel);
}

void ActivationView::drawCurves(QPainter& painter, const PlotMap& map) const {
    if (!moment().frame)
        return;
    const Display& display = moment().display();
    painter.setClipRect(map.area);
    if (display.allActivations) {
        for (int index = 0; index < comparedCount; ++index)
            if ((display.hiddenActivations & (1 << index)) == 0)
                drawCurve(painter,
                          curvesOf(static_cast<Activation>(index), map, display.activationWeight,
                                   display.activationBias)
                              .values,
                          theme().ofSeries(index), index == 0 ? 3.4 : 2.2); // ReLU runs along the linear one
    } else if (!moment().problem().hasNetwork()) {
        drawEmptyNote(painter, map.area, tr("A formula has no neurons."));
    } else {
        const ActivationCurves curves = curvesOf(moment().problem().network().output(), map);
        drawDashedCurve(painter, curves.slopes, theme().gradient, 1.6);
        drawCurve(painter, curves.values, theme().ink, 1.8);
    }
}

void ActivationView::drawRows(QPainter& painter, const PlotMap& map) const {
    if (rowPoints_.isEmpty() || rowPoints_.size() != std::ssize(moment().frame->predictions.rows))
        return;
    const Dataset& data = *moment().problem().data();
    std::map<int, Marker> markers;
    std::set<std::array<int, 3>> drawn;
    for (qsizetype i = 0; i < rowPoints_.size(); ++i) {
        const int kind =
            data.hasClasses() ? classDrawn(data, data.exampleOf(moment().frame->predictions.rows[i])) : 1;
        const QPointF point = map(rowPoints_[i].x(), rowPoints_[i].y());
        if (drawn.insert({kind, qRound(point.x() / 2), qRound(point.y() / 2)}).second)
            markers
                .try_emplace(kind, painter, kind,
                             data.hasClasses() ? colourOfClass(data, kind) : theme().muted, 3)
                .first->second.draw(painter, point);
    }
}

} // namespace downhill
