#include "widgets/stage/large_popups.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QDialog>
#include <QLayout>
#include <QMenu>
#include <QPointer>
#include <QScreen>
#include <QToolTip>

#include <utility>
#include <vector>

namespace downhill {
namespace {

constexpr auto enlargementName = "enlargement";

int enlargedType(double factor) {
    return static_cast<int>(textFont().pixelSize() * factor); // no more than its room grows
}

/// Enlarges the type and the fixed sizes in a window, until the window is hidden.
class Enlargement final : public QObject {
public:
    Enlargement(QWidget& window, double factor)
        : QObject(&window), window_(window), size_(window.size()), style_(window.styleSheet()) {
        setObjectName(enlargementName);
        const auto grown = [factor](int length) {
            return length == QWIDGETSIZE_MAX ? length : qRound(length * factor);
        };
        for (QWidget* part : window.findChildren<QWidget*>() + QList{&window})
            bounds_.push_back({part, part->minimumSize(), part->maximumSize()});
        window.setStyleSheet(style_ + QString("* { font-size: %1px; }").arg(enlargedType(factor)));
        for (const auto& [part, least, most] : bounds_) {
            part->setMaximumSize(grown(most.width()), grown(most.height()));
            part->setMinimumSize(least * factor);
        }
        if (window.layout())
            window.layout()->activate();
        window.resize(size_ * factor);
        window.installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::Hide || event->spontaneous())
            return false;
        window_.removeEventFilter(this);
        for (const auto& [part, least, most] : bounds_)
            if (part) {
                part->setMinimumSize(least);
                part->setMaximumSize(most);
            }
        window_.setStyleSheet(style_);
        window_.resize(size_);
        setObjectName({});
        deleteLater();
        return false;
    }

private:
    struct Bounds {
        QPointer<QWidget> part;
        QSize least;
        QSize most;
    };

    QWidget& window_;
    QSize size_;
    QString style_;
    std::vector<Bounds> bounds_;
};

bool isEnlarged(const QWidget* widget) {
    return widget && (widget->findChild<QObject*>(enlargementName, Qt::FindDirectChildrenOnly) ||
                      isEnlarged(widget->parentWidget()));
}

} // namespace

LargePopups::LargePopups() {
    qApp->installEventFilter(this);
}

LargePopups::~LargePopups() {
    setFactor(1);
}

void LargePopups::setFactor(double factor) {
    if (std::exchange(factor_, factor) != factor)
        setFonts();
}

/// A menu must know its type before it opens, to find its place and whether it has to scroll.
void LargePopups::setFonts() const {
    const QFont font = textFont(enlargedType(factor_));
    QApplication::setFont(font, "QMenu");
    QToolTip::setFont(font);
    for (QWidget* window : QApplication::topLevelWidgets())
        if (qobject_cast<QMenu*>(window)) // a style sheet holds on to the font that it first found
            window->setFont(font);
}

bool LargePopups::eventFilter(QObject* target, QEvent* event) {
    if (target == qApp && event->type() == QEvent::ApplicationPaletteChange) // a theme brings its fonts too
        QMetaObject::invokeMethod(this, &LargePopups::setFonts, Qt::QueuedConnection);
    if (event->type() != QEvent::Show || event->spontaneous() || !target->isWidgetType())
        return false;
    auto& window = *static_cast<QWidget*>(target);
    const bool isList = window.windowType() == Qt::Popup && !qobject_cast<QMenu*>(target);
    if ((!isList && !qobject_cast<QDialog*>(target)) || window.testAttribute(Qt::WA_DontShowOnScreen) ||
        isEnlarged(&window))
        return false;
    const QRect room = window.screen()->geometry();
    const double factor =
        std::min({factor_, 0.96 * room.width() / window.width(), 0.92 * room.height() / window.height()});
    if (factor <= 1)
        return false;
    new Enlargement(window, factor);
    if (isList)
        window.move(std::min(window.x(), room.right() + 1 - window.width()),
                    std::min(window.y(), room.bottom() + 1 - window.height()));
    return false;
}

} // namespace downhill
