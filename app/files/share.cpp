#include "app/files/share.h"

#include "app/files/file_chooser.h"
#include "core/explain/numbers.h"
#include "core/link.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/controls/notice.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace downhill {
namespace {

constexpr auto addressSetting = "share/address";
/// What fits a message of the strictest common chat.
constexpr int linkLengthForChat = 2'000;

QString ownPageAddress;

QString shareTitle(const Shareable& shared) {
    switch (shared.kind) {
    case Shareable::Homework: return ShareDialog::tr("The homework");
    case Shareable::LessonPage: return ShareDialog::tr("This page of the lesson");
    case Shareable::Lecture: return ShareDialog::tr("The whole lecture");
    case Shareable::ThisScene: break;
    }
    return ShareDialog::tr("The scene on screen");
}

QString shareDescription(const Shareable& shared) {
    if (shared.kind == Shareable::LessonPage)
        return ShareDialog::tr("The link opens page %1 of this lesson, without your answers or changes.")
            .arg(shared.page + 1);
    if (shared.kind == Shareable::Lecture)
        return ShareDialog::tr(
                   "The link holds the whole lecture, without what you did on its pages, and opens "
                   "page %1.")
            .arg(shared.page + 1);
    if (shared.scene.practice)
        return ShareDialog::tr("The link holds the exercise and its data, without your name or answers, and "
                               "opens on the first question.");
    return ShareDialog::tr("The link holds this scene and its data, and opens at step %1.")
        .arg(countText(shared.scene.position.step));
}

} // namespace

void setPageAddress(const QString& address) {
    ownPageAddress = address.isEmpty() ? QString() : pageAddressIn(address);
}

ShareDialog::ShareDialog(QWidget& window, std::vector<Shareable> choices, FileChooser& chooser,
                         Notice& notice)
    : QDialog(&window),
      choices_(std::move(choices)),
      chosen_(choices_.data()),
      address_(ownPageAddress),
      about_(wrappingLabel("shareAbout")),
      link_(new QLineEdit),
      status_(wrappingLabel("shareStatus")),
      copy_(pushButton("copyLink", tr("Copy the link"), [this] {
          copy_->setFocus(); // an address that is being typed counts from now on
          showLink();
      })) {
    setObjectName("shareDialog");
    setWindowTitle(tr("Share"));
    setAttribute(Qt::WA_DeleteOnClose);

    QList<QWidget*> parts;
    if (!address_.startsWith("http")) // a page on this disk is of no use to others
        parts << addressPart();
    if (choices_.size() > 1) {
        QStringList titles;
        std::ranges::transform(choices_, std::back_inserter(titles), shareTitle);
        parts << new Choice("shareWhat", tr("What to share"), titles, [this](int index) {
            chosen_ = &choices_[index];
            showLink();
        });
    }
    link_->setObjectName("sharedLink");
    link_->setAccessibleName(tr("The link"));
    link_->setReadOnly(true);
    QPushButton* file =
        pushButton("shareFile", tr("Save as a file…"), [&, this] { offerFile(chooser, notice); });
    QPushButton* close = pushButton("closeShare", tr("Close"), [this] { reject(); });
    for (QPushButton* button : {file, close, copy_})
        button->setAutoDefault(false); // Enter ends the typing of an address
    QWidget* buttons = wrappingRowOf({file, nullptr, close, copy_}, 8);
    buttons->setMinimumWidth(std::min(520, roomForDialog(window).width() - 32));
    QBoxLayout* layout = column(this, parts + QList<QWidget*>{about_, link_, status_, buttons}, 12);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    showLink();
    if (!address_.isEmpty())
        (copy_->isEnabled() ? copy_ : file)->setFocus();
}

ShareDialog::~ShareDialog() {
    if (QWidget* field = focusWidget()) // it would report its text as it loses the keyboard
        field->disconnect(this);
}

QWidget* ShareDialog::addressPart() {
    address_ = QSettings().value(addressSetting, address_).toString();
    auto* field = new QLineEdit(address_);
    field->setObjectName("shareAddress");
    field->setAccessibleName(tr("Where your class opens Downhill in a browser"));
    field->setPlaceholderText("https://example.edu/downhill/");
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (!field->isModified())
            return;
        address_ = pageAddressIn(field->text());
        if (!address_.isEmpty()) {
            field->setText(address_);
            QSettings().setValue(addressSetting, address_);
        }
        showLink();
    });
    auto* part = new QWidget;
    column(part, {wrappingCaption({}, field->accessibleName()), field}, 4);
    return part;
}

void ShareDialog::showLink() {
    const std::optional<QString> link = chosen_->linkAt(address_);
    const bool isReady = link && !address_.isEmpty();
    about_->setText(shareDescription(*chosen_));
    link_->setText(link.value_or(QString()));
    link_->setCursorPosition(0);
    about_->setVisible(isReady);
    link_->setVisible(isReady);
    copy_->setEnabled(link.has_value());
    if (isReady)
        copyLink(*link);
    else if (link)
        status_->setText(tr("A link needs the web address of Downhill's browser version. Type it above and "
                            "press Enter; it will be remembered. If there is none, send a file."));
    else
        status_->setText(
            tr("This is too large for a link, whose limit is %1 characters. Save it as a file, and "
               "send that.")
                .arg(countText(limits::linkLength)));
}

void ShareDialog::copyLink(const QString& link) {
    QGuiApplication::clipboard()->setText(link);
    QStringList status{tr("The link is copied.")};
    if (address_.startsWith("file:"))
        status << tr(
            "It points at a file on this computer, so others must paste it into their own Downhill.");
    if (link.size() > linkLengthForChat)
        status << tr(
            "It is %n character(s) long, and chat or mail may cut it off. Put it on a course page, or "
            "send a file.",
            nullptr, static_cast<int>(link.size()));
    status_->setText(status.join(' '));
}

void ShareDialog::offerFile(FileChooser& chooser, Notice& notice) {
    accept();
    const auto saveAt = [shared = *chosen_, &chooser, &notice](const QString& path) {
        const auto save = [shared, path, &notice]() -> Then {
            shared.saveAs(path);
            return [path, &notice] {
                notice.tell(tr("Saved %1. Others open it like any scene.").arg(QFileInfo(path).fileName()));
            };
        };
        const bool isSlow = shared.lesson
                                ? std::ranges::any_of(shared.lesson->pages, isSlowToSave, &Page::scene)
                                : isSlowToSave(shared.scene);
        chooser.saver().run(isSlow, save, [&notice](const QString& why) { notice.tell(why, true); });
    };
    chooser.toSave({tr("Save a file to share"), "downhill", tr("shared")}, saveAt);
}

} // namespace downhill
