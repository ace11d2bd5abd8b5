#include "widgets/views/arithmetic/code_view.h"

#include "core/explain/code_listing.h"
#include "core/explain/numbers.h"
#include "widgets/controls/rich_text.h"
#include "widgets/theme.h"

namespace downhill {
namespace {

QString valuesText(const std::vector<double>& values, int decimals) {
    constexpr std::size_t mostValues = 4;
    QStringList numbers;
    for (std::size_t i = 0; i < std::min(values.size(), mostValues); ++i)
        numbers << numberText(values[i], decimals);
    if (values.size() > mostValues)
        numbers << "…";
    return values.size() == 1 ? numbers.front() : '[' + numbers.join(", ") + ']';
}

} // namespace

CodeView::CodeView(Intents& intents) : TextView(intents, new RichText("codeText", codeFont(14))) {
    setCaption(tr("NumPy; X has a column for each row"));
}

RichText& CodeView::text() const {
    return static_cast<RichText&>(body());
}

void CodeView::tell(const QString& whyNot) {
    text().setContent(whyNot.isEmpty() ? html() : mutedHtml(whyNot));
}

void CodeView::refresh(const Moment& before) {
    TextView::refresh(before);
    if (!before.frame || before.known() != moment().known())
        text().scrollToAnchor("current");
}

QString CodeView::html() const {
    const auto current = moment().known().phase();
    const std::vector<CodeLine> listing = codeListing(*moment().frame);
    const auto firstMarked =
        std::ranges::find_if(listing, [&](const CodeLine& line) { return line.phase == current; });
    QString html;
    for (auto line = listing.begin(); line != listing.end(); ++line) {
        const bool marked = line->phase == current;
        const bool done = !current || marked || line < firstMarked;
        const QString background =
            marked ? ";background:" + mixed(theme().accent, theme().card, 0.88).name() : QString();
        html += "<p style='white-space:pre-wrap;margin-left:24px;text-indent:-24px" + background + "'>";
        if (firstMarked != listing.end() &&
            line == std::max(listing.begin() + 2, firstMarked) - 2) // keeps two lines above in sight
            html += "<a name='current'></a>";
        html += coloured(line->code.toHtmlEscaped(), done ? theme().ink : theme().faint);
        if ((marked || !current) && !line->values.empty() && !moment().known().isPending())
            html += coloured("  #&nbsp;" +
                                 valuesText(line->values, moment().display().decimals).replace(' ', "&nbsp;"),
                             marked ? theme().accent : theme().muted);
        html += "</p>";
    }
    return html;
}

} // namespace downhill
