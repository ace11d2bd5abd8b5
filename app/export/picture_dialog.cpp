#include "app/export/picture_dialog.h"

#include "core/explain/numbers.h"
#include "core/support/limits.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/narrow.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/number_field.h"
#include "widgets/views/catalogue.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QSlider>

#include <cmath>

namespace downhill {

PictureDialog::PictureDialog(QWidget& window, const Offer& offer, PictureSource source, PictureChoice last)
    : QDialog(&window),
      choice_(std::move(last)),
      preview_(new PicturePreview(std::move(source))),
      facts_(wrappingCaption("pictureFacts")),
      frame_(new QSlider(Qt::Horizontal)) {
    setObjectName("pictureDialog");
    setWindowTitle(tr("Export a picture"));
    setAttribute(Qt::WA_DeleteOnClose);
    facts_->setAlignment(Qt::AlignTop);
    facts_->setFixedHeight((isNarrow(window) ? 3 : 2) * facts_->fontMetrics().lineSpacing() + 2);
    connect(preview_, &PicturePreview::drawn, this, &PictureDialog::tell);
    frame_->setObjectName("pictureFrame");
    frame_->setAccessibleName(tr("The frame to preview"));
    frame_->setRange(0, 200);
    frame_->setValue(frame_->maximum());
    connect(frame_, &QSlider::valueChanged, this,
            [this](int value) { preview_->showFrame(1.0 * value / frame_->maximum()); });

    const QList<QWidget*> fields = makeFields(offer);
    QWidget* form = makeForm(fields);
    const QList<QWidget*> buttons = makeButtons();
    QBoxLayout* shown = column(nullptr, {preview_, frame_, facts_}, 6);
    QBoxLayout* body = row(nullptr, {form}, isNarrow(window) ? 4 : 18);
    body->insertLayout(0, shown, 1);
    QBoxLayout* layout = column(this, {new Notice, wrappingRowOf(QList<QWidget*>{nullptr} + buttons, 8)}, 10);
    layout->insertLayout(0, body, 1);
    layout->setContentsMargins(14, 14, 14, 14);
    preview_->setMinimumSize(240, 150);
    if (isNarrow(window))
        body->setDirection(QBoxLayout::TopToBottom);
    else
        form->setFixedWidth(290);
    const QSize room = roomForDialog(window).boundedTo(screen()->availableSize() - QSize(40, 60));
    resize(room.boundedTo(isNarrow(window) ? QSize(700, 760) : QSize(1000, 600)));

    setTabChain(form->findChildren<QWidget*>(QRegularExpression("^picture|^lastStep")) << frame_ << buttons);
    fields.front()->setFocus();
    choice_.request.size.isValid() ? setSize(choice_.request.size) : setUsualSize();
}

QList<QWidget*> PictureDialog::makeFields(const Offer& offer) {
    PictureRequest& request = choice_.request;
    if (request.view && std::ranges::count(offer.views, *request.view) == 0)
        request.view = offer.views.empty() ? std::nullopt : std::optional(offer.views.front());
    QStringList titles;
    std::ranges::transform(offer.views, std::back_inserter(titles), qOverload<ViewId>(titleOf));
    auto* subject =
        new Choice("pictureOf", tr("What to draw"), titles << tr("The whole window"),
                   [this, views = offer.views](int index) {
                       const auto view =
                           index < std::ssize(views) ? std::optional(views[index]) : std::nullopt;
                       std::exchange(choice_.request.view, view) && view ? follow() : setUsualSize();
                   });
    subject->setCurrentIndex(
        static_cast<int>(std::ranges::find(offer.views, request.view) - offer.views.begin()));

    auto* title = new QLineEdit(request.title);
    title->setObjectName("pictureTitle");
    title->setAccessibleName(tr("Title"));
    title->setPlaceholderText(tr("$w_1$ is a formula"));
    title->setMaxLength(PictureRequest::longestTitle);
    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) {
        choice_.request.title = text;
        follow();
    });

    QStringList formats{tr("PNG, for slides and the web"), tr("SVG, to edit or enlarge"),
                        tr("PDF, for print and LaTeX"), tr("GIF, the run in motion")};
    if (isNarrow(*parentWidget()))
        formats = namesOf<PictureFormat>().join(' ').toUpper().split(' ');
    auto* format = new Choice("pictureFormat", tr("Format"), formats,
                              [this](int index) { setFormat(static_cast<PictureFormat>(index)); });
    format->setOffered(static_cast<int>(PictureFormat::Gif), offer.animation);
    format->setCurrentIndex(static_cast<int>(choice_.format));

    auto* medium = new Choice("pictureMedium", tr("Size of type"),
                              {tr("As on screen"), tr("For a slide"), tr("For a paper")}, [this](int index) {
                                  choice_.request.medium = static_cast<Medium>(index);
                                  choice_.request.millimetres = 0;
                                  setUsualSize();
                              });
    medium->setCurrentIndex(static_cast<int>(request.medium));

    millimetres_ = new NumberField("pictureMillimetres", tr("Width in mm"), {PictureRequest::widthsAllowed},
                                   [this](double width) {
                                       choice_.request.millimetres = width;
                                       follow();
                                   });
    lastStep_ = new NumberField(
        "lastStep", tr("Up to step"), {{0, limits::steps}, true, tr("the verdict")}, [this](double step) {
            choice_.lastStep = step > 0 ? std::optional(std::llround(step)) : std::nullopt;
            follow();
        });
    lastStep_->showValue(static_cast<double>(choice_.lastStep.value_or(0)));
    dark_ = checkBox("pictureDark", tr("On a dark ground"), [this](bool dark) {
        choice_.request.dark = dark;
        follow();
    });
    dark_->setChecked(request.dark);
    return {subject, title, format, lastStep_, medium, millimetres_, makeSizeFields(), dark_};
}

QWidget* PictureDialog::makeSizeFields() {
    const auto [least, most] = sidesAllowed(PictureFormat::Png);
    const NumberField::Rules side{{1.0 * least, 1.0 * most}, true};
    width_ = new NumberField("pictureWidth", tr("Width in pixels"), side, [this](double pixels) {
        setSize({qRound(pixels), choice_.request.size.height()});
    });
    height_ = new NumberField("pictureHeight", tr("Height in pixels"), side, [this](double pixels) {
        setSize({choice_.request.size.width(), qRound(pixels)}, true);
    });
    QWidget* both = rowOf({width_, captionLabel("×"), height_}, 6);
    both->setAccessibleName(tr("Pixels"));
    return both;
}

/// A phone has its height to save, and a wide window its width, for the preview.
QWidget* PictureDialog::makeForm(const QList<QWidget*>& fields) {
    const bool isBeside = isNarrow(*parentWidget());
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(isBeside ? 6 : 3);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (QWidget* field : fields) {
        auto* label = labels_[field] = new QLabel(field == dark_ ? QString() : field->accessibleName());
        label->setBuddy(field);
        label->setContentsMargins(0, isBeside || line == 0 ? 0 : 6, 0, 0);
        if (field == dark_ && !isBeside)
            label->setFixedHeight(6);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(label, isBeside ? line : line++, isBeside ? 0 : 1);
        grid->addWidget(field, line++, 1);
    }
    grid->setRowStretch(line, 1);
    return form;
}

QList<QWidget*> PictureDialog::makeButtons() {
    const auto button = [this](const QString& id, const QString& text, bool toClipboard) {
        return pushButton(id, text, [this, toClipboard] {
            auto* notice = findChild<Notice*>(QString(), Qt::FindDirectChildrenOnly);
            notice->tell({});
            setFocus(); // a field that is being typed in takes its number, or complains
            choice_.toClipboard = toClipboard;
            if (notice->text().isEmpty())
                accept();
        });
    };
    copy_ = button("copyPicture", tr("Copy"), true);
    QPushButton* save = button("savePicture", tr("Save…"), false);
    save->setDefault(true);
    return {pushButton("cancelPicture", tr("Cancel"), [this] { reject(); }), copy_, save};
}

void PictureDialog::setFormat(PictureFormat format) {
    const bool wasFilm = std::exchange(choice_.format, format) == PictureFormat::Gif;
    wasFilm == (format == PictureFormat::Gif) ? follow() : setUsualSize();
}

void PictureDialog::setUsualSize() {
    setSize(usualSize(choice_.format, !choice_.request.view, choice_.request.medium));
}

void PictureDialog::setSize(QSize size, bool byHeight) {
    const auto [least, most] = sidesAllowed(choice_.format);
    if (std::max(size.width(), size.height()) > most)
        Notice::complain(*this, tr("A side of a GIF can be at most %1 pixels.").arg(countText(most)));
    size = size.boundedTo({most, most});
    if (!choice_.request.view && choice_.format != PictureFormat::Gif) // it is the window as it stands
        size =
            QSizeF(parentWidget()->size())
                .scaled(byHeight ? most : size.width(), byHeight ? size.height() : most, Qt::KeepAspectRatio)
                .toSize()
                .expandedTo({least, least});
    choice_.request.size = size;
    follow();
}

void PictureDialog::follow() {
    const PictureRequest& request = choice_.request;
    const bool isFilm = choice_.format == PictureFormat::Gif;
    const auto offer = [this](QWidget* field, bool offered) {
        field->setVisible(offered);
        labels_[field]->setVisible(offered);
    };
    offer(lastStep_, isFilm);
    offer(millimetres_, request.medium != Medium::Screen);
    offer(dark_, request.view.has_value());
    frame_->setVisible(isFilm);
    copy_->setVisible(!isFilm);
    width_->showValue(request.size.width());
    height_->showValue(request.size.height());
    millimetres_->showValue(request.widthInMillimetres());
    preview_->showChoice(choice_);
}

void PictureDialog::tell(const PicturePreview::Facts& facts) {
    const PictureRequest& request = choice_.request;
    const double width = request.widthInMillimetres();
    const auto tenths = [](double value) { return shortText(std::round(10 * value) / 10); };
    QStringList sentences;
    if (facts.frames > 0)
        sentences << tr("%n frame(s) in %1 s.", nullptr, facts.frames).arg(tenths(facts.seconds));
    if (request.medium != Medium::Screen) {
        const QString size =
            tenths(width) + " × " + tenths(width * request.size.height() / request.size.width());
        sentences << (facts.titlePoints > 0
                          ? tr("At %1 mm, the labels are %2 pt and the title is %3 pt.")
                                .arg(size, tenths(facts.labelPoints), tenths(facts.titlePoints))
                          : tr("At %1 mm, the labels are %2 pt.").arg(size, tenths(facts.labelPoints)));
        if (facts.typeFallsShort)
            sentences << (request.view ? tr("Larger type would not fit.")
                                       : tr("One view would have larger type."));
        else if (choice_.format == PictureFormat::Png)
            sentences << tr("%1 dots to the inch.").arg(qRound(request.size.width() * 25.4 / width));
    }
    facts_->setText(sentences.join(' '));
}

} // namespace downhill
