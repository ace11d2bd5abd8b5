#include "widgets/views/gates/gates_view.h"

#include "core/explain/network_lines.h"
#include "core/explain/numbers.h"
#include "core/explain/quantities.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/parameter_choice.h"
#include "widgets/drawing.h"
#include "widgets/figure_mode.h"
#include "widgets/theme.h"
#include "widgets/typesetting/passage_box.h"
#include "widgets/views/gates/gate_canvas.h"
#include "widgets/views/network/nudging.h"

#include <QAction>
#include <QToolButton>

namespace downhill {
namespace {

constexpr int gateWorkingPixels = 19;

/// None while there is no nudge to speak of.
std::optional<int> nudgedGate(const Circuit& circuit) {
    if (!circuit.nudge || circuit.nudge->by == 0)
        return std::nullopt;
    return static_cast<int>(
        std::ranges::find(circuit.gates, std::optional(circuit.nudge->site), &Gate::site) -
        circuit.gates.begin());
}

bool hasFork(const Circuit& circuit) {
    for (int gate = 0; gate < std::ssize(circuit.gates); ++gate)
        if (circuit.outlets(gate).size() > 1)
            return true;
    return false;
}

} // namespace

GatesView::GatesView(Intents& intents)
    : View(intents),
      canvas_(new GateCanvas(moment(), intents)),
      lines_(new PassageBox("gateLines", tr("The arithmetic"), intents)),
      words_(new PassageBox("gateWords", tr("In words"), intents)),
      parameter_(new ParameterChoice("gateParameter", tr("The weight to explain"),
                                     [&intents](int index) { intents.select(Part::ofParameter(index)); })),
      stepper_(rowOf({}, 4)),
      controls_(asControls(rowOf({stepper_, nullptr, parameter_}, 6))),
      restart_(addStep("gateRestart", tr("Gate by gate"), tr("Go through the gates from the start"),
                       -2 * Display::allGates)),
      back_(addStep("gateBack", "‹", tr("One gate back"), -1)),
      next_(addStep("gateNext", "›", tr("One gate on"), 1)),
      clear_(addOption("clearNudge", tr("Clear the nudge"), tr("Put the nudged value back"),
                       [&intents] { clearNudge(intents); })) {
    refreshWhenResized();
    stepper_->setObjectName("gateStepper");
    parameter_->setFont(textFont(13));
    for (QWidget* child : std::initializer_list<QWidget*>{canvas_, controls_, lines_, words_})
        child->setParent(this);
}

QAction* GatesView::addStep(const QString& id, const QString& text, const QString& name, int moves) {
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    action->setToolTip(name);
    connect(action, &QAction::triggered, this, [this, moves] {
        const int count = canvas_->circuit().operations();
        const int done = std::clamp(canvas_->walk().forward() + canvas_->walk().back() + moves, 0, 2 * count);
        intents().changeDisplay([=](Display& display) {
            display.gatesForward = done < count ? done : Display::allGates;
            display.gatesBack = done < 2 * count ? std::max(0, done - count) : Display::allGates;
        });
    });
    QToolButton* button = buttonFor(action, "option");
    button->setAccessibleName(name);
    button->setMinimumSize(40, 26);
    stepper_->layout()->addWidget(button);
    return action;
}

QString GatesView::whyNot() const {
    if (!moment().frame->next)
        return tr("No step can be taken from here.");
    return goesRowByRow(moment().frame->training.rule) ? tr("This rule uses no gradient.") : QString();
}

void GatesView::refresh(const Moment& before) {
    if (before.frame == moment().frame && before.scene == moment().scene &&
        before.attention.hovered == moment().attention.hovered &&
        before.isPredicting == moment().isPredicting)
        return;
    const Frame& frame = *moment().frame;
    const Display& display = moment().display();
    const bool hasGates = whyNot().isEmpty();
    for (QWidget* child : std::initializer_list<QWidget*>{canvas_, controls_, lines_})
        child->setVisible(hasGates);
    clear_->setVisible(nudgedSite(moment()) && mayTouch(moment()));
    stepper_->setVisible(moment().offers("gateStepper"));
    parameter_->setVisible(frame.problem().hasNetwork() && moment().offers("gateParameter"));
    arrange();
    update();
    if (!hasGates)
        return setCaption({});
    if (frame.problem().hasNetwork()) {
        parameter_->showParameter(frame.problem(), display.selected);
        canvas_->setCircuit(circuitOfNetwork(frame, display.selected, nudgedSite(moment()), display.nudgeBy));
    } else {
        canvas_->setCircuit(circuitOfFormula(frame, nudgedSite(moment()), display.nudgeBy));
    }
    const Walk walk = canvas_->walk();
    restart_->setEnabled(walk.forward() > 0 && !moment().isPredicting);
    back_->setEnabled(restart_->isEnabled());
    next_->setEnabled(!walk.isOver() && !moment().isPredicting);
    QStringList caption;
    if (frame.problem().rows() > 1)
        caption << tr("row %1").arg(countText(frame.next->followedExample + 1));
    if (mayTouch(moment()) && !isInFigure(*this))
        caption << tr("drag a value to nudge it");
    setCaption(caption.join("  ·  "));
    tell();
}

void GatesView::tell() {
    Passage lines = working();
    Passage said = words();
    if (isWide())
        words_->setPassage(std::move(said));
    else if (lines.blocks.empty() || lines_->height() > 90 || nudgedGate(canvas_->circuit()))
        lines.blocks.insert(lines.blocks.end(), said.blocks.begin(), said.blocks.end());
    lines_->setPassage(std::move(lines), moment().attention.hovered);
}

Passage GatesView::working() const {
    const Circuit& circuit = canvas_->circuit();
    const Walk walk = canvas_->walk();
    const Frame& frame = *moment().frame;
    const int decimals = moment().display().decimals;
    const auto nudged = nudgedGate(circuit);
    std::vector<PrintedLine> lines = walk.lines(decimals);
    std::vector<int> subjects;
    for (int gate = 0; gate < std::ssize(circuit.gates) && walk.isOver(); ++gate)
        if (nudged ? gate == nudged : circuit.gates[gate].isGiven() && !circuit.gates[gate].isAside)
            subjects.push_back(gate);
    if (!subjects.empty() && (!nudged || lines_->height() > 90))
        lines = chainLines(circuit, subjects, decimals);
    if (nudged && walk.hasGradient(*nudged))
        lines.push_back(predictionOf(*circuit.nudge, decimals));
    Passage passage;
    if (!lines.empty())
        passage << Working{lines, gateWorkingPixels};
    const int index = moment().display().selected;
    if (walk.isOver() && !nudged && frame.problem().hasNetwork() && !Quantities(frame).rowHasWholeError() &&
        !isWithheld(frame.next->gradient[index]))
        passage << remark(tr("That is this row’s own share. The step uses:"))
                << workingOf({gradientLines(frame, index).back()}, decimals, gateWorkingPixels);
    return passage;
}

Passage GatesView::words() const {
    const Circuit& circuit = canvas_->circuit();
    const Walk walk = canvas_->walk();
    Text text;
    if (const auto nudged = nudgedGate(circuit)) {
        Nudge nudge = *circuit.nudge;
        if (walk.forward() < circuit.operations())
            nudge.errorChange = withheld;
        text = nudgeSentence(nudge, moment().display().decimals);
        if (walk.hasGradient(*nudged) && isWide())
            text = text + Text(tr("The gates’ factors predict this, the better the smaller the nudge."));
    } else if (walk.isOver()) {
        text = Text(
            hasFork(circuit)
                ? tr("The chain rule multiplies the gates’ factors along each way, and adds where ways join.")
                : tr("Each gate passes a nudge on times its factor. Multiplying the factors is the chain "
                     "rule."));
    } else if (walk.back() > 0) {
        text = Text(hasFork(circuit) ? tr("Going back, a gate multiplies the gradient by its factor. A value "
                                          "that feeds several gates adds up their shares.")
                                     : tr("Going back, a gate multiplies the gradient by its factor."));
    } else {
        text = Text(
            walk.forward() < circuit.operations()
                ? tr("Going forward, each gate works out its value from what comes in.")
                : tr("Every value is known. Now the gradient can come back, starting from 1 at the end."));
    }
    return {{Paragraph{text, textFont(isWide() ? 15 : 14)}}};
}

/// The working has a share of the height that is its own, so that the gates stay where they are.
void GatesView::arrange() {
    const QRect inside = rect().adjusted(8, 0, -8, -2);
    const bool hasControls = (!stepper_->isHidden() || !parameter_->isHidden()) && !isInFigure(*this);
    const int controls = hasControls ? controls_->sizeHint().height() + 2 : 0;
    const int below = std::clamp(height() * (isWide() ? 36 : 26) / 100, 44, 230);
    const int canvas = inside.height() - below - (isWide() ? 0 : controls);
    canvas_->setGeometry(0, 0, width(), canvas - 2);
    words_->setVisible(isWide() && !canvas_->isHidden());
    const int side = isWide() ? std::clamp(inside.width() * 32 / 100, 290, 460) : inside.width();
    controls_->setGeometry(inside.right() + 1 - side, canvas + 1, side, std::max(0, controls - 2));
    words_->setGeometry(inside.right() + 1 - side, canvas + controls, side, below - controls);
    lines_->setGeometry(inside.left(), inside.height() - below + 2,
                        isWide() ? inside.width() - side - 20 : side, below - 2);
}

void GatesView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!moment().frame)
        return;
    if (!whyNot().isEmpty())
        return drawEmptyNote(painter, rect(), whyNot());
    painter.fillRect(8, canvas_->height(), width() - 16, 1, theme().line);
}

} // namespace downhill
