#include "widgets/practice/handout_pdf.h"

#include "core/explain/numbers.h"
#include "widgets/course/prose.h"
#include "widgets/practice/paper.h"
#include "widgets/theme.h"

#include <QCoreApplication>

namespace downhill {
namespace {

struct HandoutText {
    Q_DECLARE_TR_FUNCTIONS(HandoutText)
};

constexpr double writingLine = 25;
constexpr double choiceIndent = 22;

/// Near the middle, and after a sentence if one ends there. The second is empty if it cannot be cut.
std::pair<Text, Text> halvesOf(const Text& text) {
    std::vector<Math> pieces = text.pieces;
    const auto longest = std::ranges::max_element(
        pieces, {}, [](const Math& piece) { return piece.kind == Math::Words ? piece.text.size() : 0; });
    auto cut = pieces.begin() + std::ssize(pieces) / 2;
    if (longest != pieces.end() && longest->kind == Math::Words && longest->text.size() > 200) {
        const qsizetype middle = longest->text.size() / 2;
        qsizetype at = longest->text.indexOf(". ", middle) + 2;
        if (at < middle || at > middle * 3 / 2)
            at = longest->text.indexOf(' ', middle) + 1;
        if (at < middle || at > middle * 3 / 2)
            at = middle;
        Math rest = *longest;
        rest.text = longest->text.mid(at);
        longest->text.truncate(at);
        cut = pieces.insert(longest + 1, std::move(rest));
    }
    std::pair<Text, Text> halves;
    halves.first.pieces.assign(pieces.begin(), cut);
    halves.second.pieces.assign(cut, pieces.end());
    return halves.first.isEmpty() ? std::pair(text, Text()) : halves;
}

/// Lays one page of a lesson out as bands.
class HandoutSetter {
public:
    HandoutSetter(Paper& paper, const HandoutOrder& order) : paper_(paper), order_(order) {}

    std::vector<Paper::Band> bandsOf(int index, const HandoutScene& scene) {
        const Page& page = order_.lesson->pages[index];
        bands_.clear();
        addHeading(QString("%1. %2").arg(index + 1).arg(page.title.simplified().left(200)), scene.caption);
        addPictures(scene.pictures);
        addProse(page.text);
        if (page.question)
            addQuestion(*page.question, scene.given);
        if (page.task && (!page.question || order_.answers)) // its words may tell the answer
            addTask(*page.task);
        if (order_.notes)
            addAside(page.notes, HandoutText::tr("Notes:"), 0);

        return std::move(bands_);
    }

private:
    /// One that takes more than this share of a sheet is cut into short pieces.
    void addParagraph(Paragraph paragraph, double share = 0.5) {
        const Passage passage{{paragraph}};
        const double height = Paper::measure(passage, paper_.width()).height();
        if (auto [first, second] =
                height > paper_.height() * share ? halvesOf(paragraph.text) : std::pair<Text, Text>();
            !second.isEmpty()) {
            paragraph.text = std::move(first);
            addParagraph(paragraph, 0.25);
            paragraph.text = std::move(second);
            paragraph.mark.clear();
            paragraph.above = 0;
            return addParagraph(paragraph, 0.25);
        }
        // Only a formula can still be taller than the sheet.
        const double scale = std::min(1.0, paper_.height() / std::max(height, 1.0));
        bands_.push_back(
            {paragraph.above, height * scale, [&paper = paper_, passage, height, scale](const QRectF& band) {
                 paper.painter().save();
                 paper.painter().translate(band.topLeft());
                 paper.painter().scale(scale, scale);
                 paper.write({0, 0, band.width(), height}, passage);
                 paper.painter().restore();
             }});
    }

    void addProse(const QString& text, const QString& lead = {},
                  const std::function<void(Paragraph&)>& style = {}, int pixels = 13) {
        for (auto& block : passageOfProse(text, lead, Paper::unhinted(textFont(pixels))).blocks) {
            auto& paragraph = std::get<Paragraph>(block);
            paragraph.above = std::min(paragraph.above, 5.0);
            paragraph.leading = 1.35;
            if (style)
                style(paragraph);
            addParagraph(std::move(paragraph));
        }
    }

    /// For the instructor.
    void addAside(const QString& text, const QString& lead, double indent) {
        const auto style = [indent](Paragraph& paragraph) {
            paragraph.colour = Paper::grey;
            paragraph.indent += indent;
            paragraph.above = indent > 0 ? 1 : 5;
        };
        addProse(text, lead, style, 12);
    }

    void addHeading(const QString& title, const QString& caption) {
        const double width = paper_.width() - Paper::measure(Text(caption), textFont(11)).width() - 24;
        const double height = Paper::measure(Text(title), textFont(16, true), width).height() + 7;
        const auto paint = [&paper = paper_, title, caption, width](const QRectF& band) {
            const QRectF line = band.adjusted(0, 6, 0, 0);
            paper.rule(band.topLeft(), band.width(), Qt::black);
            paper.write({line.topLeft(), QSizeF(width, line.height())}, Text(title), textFont(16, true));
            paper.write(line, Text(caption), textFont(11), Qt::AlignRight);
        };
        bands_.push_back({20, height, paint, true});
    }

    void addPictures(const std::vector<HandoutScene::Picture>& pictures) {
        const double scale = paper_.width() / HandoutScene::width;
        double bottom = 0;
        for (const HandoutScene::Picture& picture : pictures)
            bottom = std::max(bottom, picture.place.bottom());
        bands_.push_back(
            {2, bottom * scale, [&painter = paper_.painter(), &pictures, scale](const QRectF& band) {
                 for (const HandoutScene::Picture& picture : pictures) {
                     painter.save();
                     painter.translate(band.topLeft() + picture.place.topLeft() * scale);
                     painter.scale(scale, scale);
                     picture.paint(painter);
                     painter.restore();
                 }
             }});
    }

    void addWritingLines(int count, bool withBox) {
        bands_.push_back(
            {0, count * writingLine + 2, [&paper = paper_, count, withBox](const QRectF& band) {
                 const QRectF box(band.right() - 110, band.bottom() - 24, 110, 22);
                 const Text label(HandoutText::tr("Answer:"));
                 const double left = box.left() - Paper::measure(label, textFont(12, true)).width() - 8;
                 for (int line = 1; line <= count; ++line)
                     paper.rule({0, band.top() + line * writingLine},
                                withBox && line == count ? left - 12 : band.width(), Paper::pale);
                 if (!withBox)
                     return;
                 paper.write({QPointF(left, box.top()), box.bottomRight()}, label, textFont(12, true));
                 paper.drawAnswerBox(box);
             }});
    }

    void addChoice(const Question::Choice& choice, int number) {
        const std::size_t first = bands_.size();
        addProse(choice.text.trimmed().isEmpty() ? "…" : choice.text, QString::number(number) + ')',
                 [](Paragraph& paragraph) {
                     paragraph.indent += choiceIndent;
                     paragraph.above = 3;
                 });
        Paper::Band& band = bands_[first];
        band.paint = [&painter = paper_.painter(), words = band.paint,
                      isFilled = choice.right && order_.answers](const QRectF& place) {
            words(place);
            painter.setPen(QPen(Paper::grey, 0.8));
            painter.setBrush(isFilled ? QBrush(Qt::black) : QBrush());
            painter.drawEllipse(place.topLeft() + QPointF(10, place.height() < 34 ? place.height() / 2 : 9),
                                5, 5);
        };
        if (order_.answers)
            addAside(choice.say, {}, choiceIndent + 16);
    }

    void addAnswer(const Question& question) {
        QStringList right;
        for (std::size_t index = 0; index < question.choices.size(); ++index)
            if (question.choices[index].right)
                right << QString::number(index + 1) + ')';
        if (question.answer)
            right << shortText(*question.answer, 10) +
                         (question.within > 0 ? " ± " + shortText(question.within, 10) : QString()) + '.';
        addProse((right.join(", ") + ' ' + question.say).trimmed(), HandoutText::tr("Answer:"));
        for (const Question::Miss& miss : question.misses)
            if (!miss.draft)
                addAside(miss.say, HandoutText::tr("If %1:").arg(shortText(miss.answer, 10)), choiceIndent);
    }

    /// From that band on, unless they are too many for it.
    void keepTogether(std::size_t first) {
        for (std::size_t index = first; index + 1 < bands_.size(); ++index)
            bands_[index].staysWithNext = true;
    }

    void addQuestion(const Question& question, const Text& given) {
        const std::size_t first = bands_.size();
        addProse(question.text, HandoutText::tr("Question:"));
        if (!given.isEmpty())
            addParagraph({.text = given,
                          .font = Paper::unhinted(textFont(12)),
                          .above = 3,
                          .leading = 1.5,
                          .low = true});
        for (int index = 0; index < std::ssize(question.choices); ++index)
            addChoice(question.choices[index], index + 1);
        if (order_.answers)
            addAnswer(question);
        else if (question.choices.empty())
            addWritingLines(3, question.answer || question.draft);
        keepTogether(first);
    }

    void addTask(const Task& task) {
        const std::size_t first = bands_.size();
        addProse(task.text, HandoutText::tr("Try:"));
        if (order_.answers)
            addAside(task.praise, HandoutText::tr("When it is done:"), choiceIndent);
        else
            addWritingLines(2, false);
        keepTogether(first);
    }

    Paper& paper_;
    const HandoutOrder& order_;

    std::vector<Paper::Band> bands_;
};

} // namespace

QByteArray handoutPdf(const HandoutOrder& order, const std::vector<HandoutScene>& scenes,
                      const ShareDone& report) {
    const QString named = order.lesson->title.simplified().left(160);
    const QString title = named.isEmpty() ? HandoutText::tr("Lecture") : named;
    const QString copy = order.answers || order.notes ? HandoutText::tr("Instructor's copy") : QString();
    Paper paper(title);
    paper.beginPart((title.size() > 60 ? title.left(59) + u'…' : title) +
                    (copy.isEmpty() ? copy : " · " + copy));
    paper.painter().setRenderHint(QPainter::LosslessImageRendering); // or white turns faintly grey

    paper.paragraph(Text(title), textFont(21, true));
    if (!copy.isEmpty())
        paper.paragraph(Text(copy), textFont(13), Paper::grey);
    HandoutSetter setter(paper, order);
    for (int index = 0; index < std::ssize(scenes); ++index) {
        if (report)
            report(index / static_cast<double>(scenes.size()));
        const std::vector<Paper::Band> bands = setter.bandsOf(index, scenes[index]);
        if (const double whole = Paper::heightOf(bands); whole <= paper.height() && index > 0)
            paper.need(whole); // a page of the lesson keeps to one sheet if it can
        paper.print(bands);
    }
    return paper.finish();
}

} // namespace downhill
