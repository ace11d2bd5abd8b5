#include "widgets/theme.h"

#include "widgets/figure_mode.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace downhill {
namespace {

/// In the order of Look. High contrast is black on white, which survives a weak projector in a lit hall.
Theme themeOf(Look look) {
    const Theme themes[] = {{look, false, 0xEEF0F4, 0xFFFFFF, 0xF5F6F9, 0xE3E7EC, 0xCBD2DB, 0x9AA4B2,
                             0x5B6675, 0x1C2430, 0xE31C85, 0x6644C8, 0x0072B2, 0xD55E00},
                            {look, true, 0x101419, 0x1B212A, 0x232A35, 0x2E3743, 0x434E5D, 0x6C7888, 0xA5AFBD,
                             0xEDF0F4, 0xFF52A8, 0xB09AFF, 0x4AA8E0, 0xF08033},
                            {look, false, 0xB8BCC4, 0xFFFFFF, 0xE4E6EA, 0xB8BCC4, 0x70757D, 0x555A62,
                             0x1A1A1A, Qt::black, 0xC2006B, 0x4A20B8, 0x005A94, 0xB04400}};
    return themes[static_cast<int>(look)];
}

Theme& currentTheme() {
    static Theme current = themeOf(Look::Light);
    return current;
}

thread_local const Theme* themeInForce = nullptr;

QByteArray bundled(const QString& path) {
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ThemedIcon final : public QIconEngine {
public:
    ThemedIcon(const QString& name, QColor Theme::*colour)
        : svg_(bundled("icons/" + name + ".svg")), colour_(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colourIn(mode).name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) // a button that a narrow card has squeezed
            return {};
        if (std::exchange(lastColour_, colourIn(mode)) == colourIn(mode) && last_.size() == size)
            return last_;
        last_ = QPixmap(size);
        last_.fill(Qt::transparent);
        QPainter painter(&last_);
        paint(&painter, last_.rect(), mode, state);
        painter.end();
        return last_;
    }

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

private:
    QColor colourIn(QIcon::Mode mode) const {
        return mode == QIcon::Disabled && colour_ != &Theme::card ? theme().faint : theme().*colour_;
    }

    QByteArray svg_;
    QColor Theme::*colour_;
    QPixmap last_; ///< a button asks each time it is drawn
    QColor lastColour_;
};

QPalette paletteOf(const Theme& t) {
    QPalette palette(t.ink, t.card, t.wash, t.border, t.line, t.ink, t.card, t.card, t.card);
    palette.setColor(QPalette::Highlight, t.ink);
    palette.setColor(QPalette::HighlightedText, t.card);
    palette.setColor(QPalette::PlaceholderText, t.faint);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, t.faint);
    return palette;
}

QString styleSheetOf(const Theme& t) {
    QString sheet = QString::fromUtf8(bundled("style.qss"));
    const std::pair<const char*, QColor> colours[] = {
        {"@page", t.page},     {"@card", t.card},        {"@wash", t.wash},   {"@line", t.line},
        {"@border", t.border}, {"@faint", t.faint},      {"@muted", t.muted}, {"@ink", t.ink},
        {"@accent", t.accent}, {"@negative", t.negative}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    sheet.replace("@check", t.dark ? ":/icons/tick-light.svg" : ":/icons/tick-dark.svg");
    return sheet.replace("@tick", t.dark ? ":/icons/tick-dark.svg" : ":/icons/tick-light.svg");
}

} // namespace

QColor Theme::of(Role role) const {
    if (role == Role::Plain)
        return ink;
    return role == Role::Weight ? accent : gradient;
}

QColor Theme::of(Outcome outcome) const {
    switch (outcome) {
    case Outcome::Minimum:
    case Outcome::Fitted:
    case Outcome::OnTarget:
    case Outcome::Separated: return 0x2A9D8F;
    case Outcome::Oscillating: return 0xE4B24A;
    case Outcome::Diverged: return dark ? 0xA9745B : 0x5C4033;
    default: return faint;
    }
}

QColor Theme::of(Fate fate) const {
    switch (fate) {
    case Fate::TooSlow: return border;
    case Fate::Settles: return of(Outcome::Minimum);
    case Fate::JumpsOut: return 0xA9D6CF;
    case Fate::Bounces: return of(Outcome::Oscillating);
    case Fate::Saturates: return 0xB08968;
    case Fate::Diverges: break;
    }
    return of(Outcome::Diverged);
}

QColor Theme::ofClass(int index, int count) const {
    if (count <= 2)
        return index == 1 ? positive : negative;
    // Ten classes get ten colours. The series' blue and vermillion are those of the first two.
    const QColor colours[] = {negative,
                              positive,
                              ofSeries(2),
                              ofSeries(3),
                              ofSeries(4),
                              ofSeries(0),
                              ofSeries(1),
                              ofSeries(7),
                              dark ? 0xB58A6A : 0x7A4A2B,
                              dark ? 0xB79BF0 : 0x6A3D9A};
    return colours[index % std::size(colours)];
}

QColor Theme::ofRun(int index) const {
    static constexpr QRgb rivals[] = {0xF59E0B, 0x38A8F0, 0x30343C, 0xB4552D, 0x9F7AEA, 0x8A94A2, 0x00897B};
    if (index == 0)
        return accent;
    return dark && index == 3 ? QColor(0xC9D0DA) : QColor(rivals[(index - 1) % std::size(rivals)]);
}

QColor Theme::ofSeries(int index) const {
    // Okabe and Ito's palette, which colour-blind readers can tell apart.
    static constexpr QRgb colours[] = {0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7,
                                       0x7F7F7F, 0x0072B2, 0xD55E00, 0xB8A800};
    return colours[index % std::size(colours)];
}

const Theme& theme() {
    return themeInForce ? *themeInForce : currentTheme();
}

LookInForce::LookInForce(Look look) : theme_(themeOf(look)), before_(std::exchange(themeInForce, &theme_)) {}

LookInForce::~LookInForce() {
    themeInForce = before_;
}

void LookInForce::dress(QWidget& widget) const {
    if (theme_.look == currentTheme().look)
        return;
    if (widget.styleSheet().isEmpty())
        widget.setStyleSheet(styleSheetOf(theme_));
    const QPalette palette = paletteOf(theme_);
    for (QWidget* part :
         widget.findChildren<QWidget*>() + QList{&widget}) // under a style sheet none is inherited
        if (part->palette().base().color() == currentTheme().card)
            part->setPalette(palette);
}

void markAsFigure(QWidget& holder) {
    holder.setProperty("figure", true);
}

bool isInFigure(const QWidget& widget) {
    return widget.property("figure").toBool() ||
           (widget.parentWidget() && isInFigure(*widget.parentWidget()));
}

void applyTheme(Look look) {
    if (!QFontDatabase::hasFamily("Downhill Sans")) {
        for (const char* file :
             {"DownhillSans-Regular", "DownhillSans-SemiBold", "STIX-Regular", "STIX-Italic", "STIX-Bold"})
            QFontDatabase::addApplicationFont(QString(":/fonts/%1.otf").arg(file));
        QApplication::setStyle("Fusion");
    }
    currentTheme() = themeOf(look);
    qApp->setStyleSheet({}); // on replacing a sheet, Qt styles each widget again for each of its ancestors
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
    QApplication::setFont(textFont()); // last, since a new sheet gives menus the system's fonts again
}

void setMagnification(QWidget& window, double factor) {
    window.setProperty("magnification", factor);
}

double pixelRatioOf(const QWidget& widget) {
    const QVariant factor = widget.window()->property("magnification");
    return widget.devicePixelRatioF() * (factor.isValid() ? factor.toDouble() : 1);
}

namespace {

QFont fontOf(const QStringList& families, int pixels) {
    QFont font(families);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias); // coloured fringes show on a projector and in pictures
    return font;
}

} // namespace

QFont textFont(int pixels, bool strong) {
    QFont font = fontOf({"Downhill Sans", "STIX"}, pixels);
    font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
    return font;
}

QFont mathFont(int pixels) {
    return fontOf({"STIX", "Downhill Sans"}, pixels);
}

QFont codeFont(int pixels) {
    return fontOf({"DejaVu Sans Mono", "Consolas", "Menlo", "Downhill Sans"}, pixels);
}

QIcon themedIcon(const QString& name, QColor Theme::*colour) {
    return QIcon(new ThemedIcon(name, colour));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * share)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor viridis(double share) {
    static constexpr QRgb stops[] = {0x440154, 0x482475, 0x414487, 0x355F8D, 0x2A788E, 0x21918C,
                                     0x22A884, 0x44BF70, 0x7AD151, 0xBDDF26, 0xFDE725};
    const double place = std::clamp(share, 0.0, 1.0) * 10;
    const int below = std::min(static_cast<int>(place), 9);
    return mixed(stops[below], stops[below + 1], place - below);
}

} // namespace downhill
