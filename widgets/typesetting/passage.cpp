#include "widgets/typesetting/passage.h"

#include "core/export/latex.h"
#include "widgets/theme.h"

namespace downhill {
namespace {

std::vector<Text> textsOf(const Passage& passage) {
    std::vector<Text> texts;
    for (const auto& block : passage.blocks)
        if (const auto* paragraph = std::get_if<Paragraph>(&block))
            texts.push_back(Text(paragraph->mark) + paragraph->text);
        else
            for (const PrintedLine& line : std::get<Working>(block).lines)
                texts.emplace_back(math::row({line.subject, math::row(PrintedLine(line).sides())}));
    return texts;
}

} // namespace

Passage& Passage::operator<<(std::variant<Paragraph, Working> block) {
    blocks.push_back(std::move(block));
    return *this;
}

Working workingOf(const std::vector<Line>& lines, int decimals, int pixels, Working::Symbols symbols) {
    Working working{{}, pixels, symbols};
    for (const Line& line : lines)
        working.lines.push_back(print(line, decimals));
    return working;
}

Paragraph formulaParagraph(const Math& formula, int pixels) {
    return {.text = Text(formula), .font = mathFont(pixels), .leading = 1.35};
}

Paragraph remark(const QString& plain) {
    return {Text(plain), textFont(13), theme().muted};
}

QString plainText(const Passage& passage) {
    QStringList lines;
    for (const Text& text : textsOf(passage))
        lines << plainText(text);
    return lines.join('\n');
}

QString latexText(const Passage& passage) {
    QStringList paragraphs;
    for (const Text& text : textsOf(passage))
        paragraphs << latexText(text);
    return paragraphs.join("\n\n");
}

} // namespace downhill
