#include "widgets/views/network/answer_view.h"

#include "core/explain/numbers.h"
#include "core/explain/symbols.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/readout.h"
#include "widgets/drawing.h"
#include "widgets/theme.h"
#include "widgets/views/network/diagram_painter.h"
#include "widgets/views/network/row_form.h"

#include <QAction>
#include <QLabel>

namespace downhill {

AnswerView::AnswerView(Intents& intents)
    : View(intents),
      form_(new RowForm([this] {
          readForm();
          this->intents().attend([this](Attention& attention) {
              attention.tried = typed_;
              attention.pointed.clear(); // a pointer that rests on the plot gives way to the keyboard
          });
          showAnswer();
      })),
      answer_(new Readout("triedAnswer", textFont(19, true), &Theme::ink)),
      remark_(wrappingCaption("triedRemark")),
      file_(addOption("answerRows", tr("Answer a file…"),
                      tr("Open a table of new rows, and get it back with the network's answers"),
                      [&intents] { intents.askForAnswers(); })) {
    remark_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    for (QWidget* child : std::initializer_list<QWidget*>{form_, answer_, remark_})
        child->setParent(this);
}

void AnswerView::refresh(const Moment& before) {
    const Attention& attention = moment().attention;
    if (before.frame == moment().frame && before.attention == attention &&
        before.mayAnswer() == moment().mayAnswer() &&
        before.display().decimals == moment().display().decimals)
        return;
    file_->setEnabled(moment().mayAnswer());
    for (QWidget* child : std::initializer_list<QWidget*>{form_, answer_, remark_})
        child->setVisible(moment().mayAnswer() && !moment().problem().hasPictures());
    if (moment().problem().hasPictures()) // nobody types hundreds of pixels
        return showAnswer();
    if (moment().problem().hasNetwork() &&
        (!before.frame || before.problem().data() != moment().problem().data()))
        takeUpFields();
    if (moment().mayAnswer(attention.tried) && attention.tried != typed_ &&
        (!before.frame || attention.tried != before.attention.tried)) {
        form_->showRow(attention.tried);
        readForm();
    }
    showAnswer();
}

/// What is typed outlasts other rows and other layers, but not other columns.
void AnswerView::takeUpFields() {
    const Fields fields = inputFields(moment().problem());
    if (fields == form_->fields())
        return;
    form_->setFields(fields);
    form_->showRow(moment().problem().data()->examples().row(0));
    readForm();
    arrange();
}

void AnswerView::readForm() {
    const auto read = form_->read();
    const auto* fault = std::get_if<QString>(&read);
    fault_ = fault ? *fault : QString();
    typed_ = fault ? std::vector<double>() : std::get<std::vector<double>>(read);
}

void AnswerView::showAnswer() {
    const Problem& problem = moment().problem();
    const bool isPointed = moment().mayAnswer(moment().attention.pointed);
    const std::vector<double>& row = isPointed ? moment().attention.pointed : typed_;
    pass_.reset();
    if (moment().mayAnswer(row) && !problem.hasPictures())
        pass_ = passOf(problem, moment().frame->parameters(), row);
    const bool overflows = pass_ && !pass_->a.back().allFinite();
    if (overflows)
        pass_.reset();
    QStringList lines =
        pass_ ? answerLines(problem, pass_->a.back(), moment().display().decimals) : QStringList();
    answer_->setText(lines.isEmpty() ? QString() : lines.takeFirst());
    if (pass_)
        remark_->setText((lines.join(",  ") + '\n' + remarkOn(row)).trimmed());
    else
        remark_->setText(overflows ? tr("The answer is too large for a computer's numbers.") : fault_);
    setRole(*remark_, pass_ ? "caption" : "error");
    setCaption(!moment().mayAnswer() ? QString()
               : isPointed           ? tr("the point under the pointer; click to keep it")
                                     : tr("at step %1").arg(countText(moment().frame->step())));
    update();
}

QString AnswerView::remarkOn(const std::vector<double>& row) const {
    const Dataset& data = *moment().problem().data();
    for (const Field& field : form_->fields())
        if (const Interval& seen = data.extent(field.first);
            seen.length() > 0 && !seen.contains(row[field.first]))
            return tr("The data has %1 only from %2 to %3.")
                .arg(field.name.simplified().left(40), shortText(seen.from, 4), shortText(seen.to, 4));
    return data.scaling() == Scaling::None || diagram_.isEmpty()
               ? QString()
               : tr("The network is fed the inputs scaled.");
}

/// The answer goes on top. Below it, the diagram has its place beside the form or under it, if there is room.
void AnswerView::arrange() {
    constexpr int formWidth = 220;
    constexpr int answerHeight = 28;
    constexpr int remarkHeight = 38;
    const QRect inside = rect().adjusted(8, 0, -4, -2);
    answer_->setGeometry(inside.left(), inside.top(), inside.width(), answerHeight);
    remark_->setGeometry(inside.left(), inside.top() + answerHeight, inside.width(), remarkHeight);
    QRect form = inside.adjusted(0, answerHeight + remarkHeight, 0, 0);
    const int needed = form_->widget() ? form_->widget()->sizeHint().height() : 0;
    diagram_ = {};
    if (form.height() - needed > 140 && (needed < 70 || form.width() < formWidth + 220))
        diagram_ = form.adjusted(0, needed + 4, 0, 0);
    else if (form.width() >= formWidth + 220)
        diagram_ = form.adjusted(formWidth + 8, 0, 0, 0);
    if (!diagram_.isEmpty())
        form.setSize({formWidth, diagram_.top() > form.top() ? needed : form.height()});
    form_->setGeometry(form);
}

void AnswerView::resizeEvent(QResizeEvent*) {
    arrange();
    if (moment().frame)
        showAnswer();
}

void AnswerView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!moment().frame)
        return;
    if (!moment().mayAnswer())
        return drawEmptyNote(painter, rect(),
                             moment().problem().hasNetwork()
                                 ? tr("Hidden while a question is open.")
                                 : AnswerText::tr("A formula has no network to ask."));
    if (moment().problem().hasPictures())
        return drawEmptyNote(painter, rect(),
                             tr("To try a picture of your own, draw it in the view “Network in pictures”."));
    if (diagram_.isEmpty())
        return;
    const Network& network = moment().problem().network();
    Signals unknown(network, 1);
    for (int l = 0; l <= network.depth(); ++l) {
        unknown.z[l].setConstant(withheld);
        unknown.a[l].setConstant(withheld);
    }
    const DiagramPlan plan(moment().problem(), diagram_, network.placeOf(moment().display().selected),
                           moment().display().decimals);
    DiagramPainter diagram(painter, plan, moment(), 1);
    diagram.showOnly(pass_ ? *pass_ : unknown);
    diagram.draw(nullptr);
}

} // namespace downhill
