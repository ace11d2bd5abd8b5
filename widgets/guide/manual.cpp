#include "widgets/guide/manual.h"

#include "widgets/theme.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include <algorithm>

namespace downhill {
namespace {

constexpr const char* pagesForUsers[] = {
    "students", "practice", "books",   "instructors", "homework",     "worksheets",
    "links",    "window",   "views",   "surface",     "pictures",     "formulas",
    "tables",   "answers",  "exports", "mathematics", "command-line", "scene-format",
    "lessons",  "browser",  "windows", "installing"};

QString manualText(const QString& page) {
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As the sites that show Markdown make it, so that one link serves there and here.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

void styleManualBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isHeading = format.headingLevel() > 0;
    const bool isCell = cursor.currentTable() != nullptr;
    format.setNonBreakableLines(false);
    format.setLineHeight(isCell ? 100 : 115, QTextBlockFormat::ProportionalHeight);
    if (isHeading)
        format.setTopMargin(block.position() > 0 ? 18 : 0);
    else if (!isCell && !block.textList() && !format.hasProperty(QTextFormat::BlockCodeLanguage))
        format.setTopMargin(8);
    cursor.setBlockFormat(format);

    for (const auto& [start, length, look] : block.textFormats()) {
        QTextCharFormat changed;
        if (look.isAnchor())
            changed.setForeground(theme().positive);
        if (look.fontFixedPitch() || format.hasProperty(QTextFormat::BlockCodeLanguage))
            changed.setFont(codeFont(12));
        else if (isHeading)
            changed.setFontWeight(QFont::DemiBold);
        if (changed.properties().isEmpty())
            continue;
        cursor.setPosition(block.position() + start);
        cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(changed);
    }
}

} // namespace

bool holdsAll(const QString& text, const QStringList& words) {
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::vector<ManualSection> manualPages() {
    std::vector<ManualSection> pages;
    pages.reserve(std::size(pagesForUsers));
    for (const char* name : pagesForUsers) {
        const QString page = QString(name) + ".md";
        pages.push_back({page, manualText(page).section('\n', 0, 0).mid(2)});
    }
    return pages;
}

std::vector<ManualSection> searchManual(const QStringList& words) {
    static const QRegularExpression heading("\n##+ ");
    std::vector<ManualSection> found;
    for (const ManualSection& page : manualPages()) {
        const QStringList sections = manualText(page.address).split(heading);
        for (int index = 0; index < sections.size(); ++index) {
            if (!holdsAll(sections[index], words))
                continue;
            const QString title = sections[index].section('\n', 0, 0).remove('`');
            found.push_back(
                index == 0 ? page
                           : ManualSection{page.address + '#' + anchorOf(title), page.title + " › " + title});
        }
    }
    // A heading with the words is about them; other sections only mention them.
    std::ranges::stable_partition(
        found, [&words](const ManualSection& section) { return holdsAll(section.title, words); });
    return found;
}

bool setManualPage(QTextDocument& document, const QString& address) {
    const QString text = manualText(address.section('#', 0, 0));
    if (text.isEmpty())
        return false;
    document.setMarkdown(text, {QTextDocument::MarkdownDialectGitHub | QTextDocument::MarkdownNoHTML});
    QTextCursor whole(&document);
    whole.beginEditBlock(); // lays the page out once
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleManualBlock(block);
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme().line);
            format.setCellPadding(5);
            format.setTopMargin(4);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    whole.endEditBlock();
    return true;
}

QTextBlock headingAt(const QTextDocument& document, const QString& address) {
    const QString anchor = address.section('#', 1);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && (anchor.isEmpty() || anchorOf(block.text()) == anchor))
            return block;
    return {};
}

} // namespace downhill
