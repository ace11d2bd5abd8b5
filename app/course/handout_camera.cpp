#include "app/course/handout_camera.h"

#include "app/export/picture.h"
#include "app/export/vector_page.h"
#include "app/session/session.h"
#include "core/explain/numbers.h"
#include "core/explain/phase_text.h"
#include "core/lesson/built_in.h"
#include "core/practice/sheet_words.h"
#include "core/scene/book.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScopeGuard>

namespace downhill {
namespace {

struct CameraText {
    Q_DECLARE_TR_FUNCTIONS(CameraText)
};

/// Up to three views stand in a row and four in two, above the arithmetic if that is the page's subject.
std::vector<std::pair<ViewId, QRect>> handoutPlaces(const Page& page, const Moment& moment) {
    const Display& display = moment.display();
    std::vector<ViewId> views = display.enlarged ? std::vector{*display.enlarged} : moment.scene->views();
    if (moment.coversStep())
        std::erase(views, ViewId::Step);
    views.resize(std::min<std::size_t>(views.size(), 4));
    const int count = static_cast<int>(views.size());
    const int across = count == 4 ? 2 : count;
    const int height = count == 4 ? 240 : 280;
    std::vector<std::pair<ViewId, QRect>> places;
    for (int index = 0; index < count; ++index) {
        const int width = count == 1 ? 640 : HandoutScene::width / across;
        const int left = (HandoutScene::width - across * width) / 2 + index % across * width;
        places.emplace_back(views[index], QRect(left, index / across * height, width, height));
    }
    if (page.arithmetic && !display.enlarged && !moment.coversStep() && moment.footer() == ViewId::Step &&
        std::ranges::count(views, ViewId::Step) == 0 && (page.strict || display.unit == Unit::Phase))
        places.emplace_back(ViewId::Step, QRect(0, places.empty() ? 0 : places.back().second.bottom() + 1,
                                                HandoutScene::width, 200));
    return places;
}

/// What the top bar and the strip of phases say on the screen.
QString handoutCaption(const Page& page, const Moment& moment) {
    QStringList parts;
    if (moment.offers("transport") || moment.step() > 0)
        parts << CameraText::tr("step %1").arg(countText(moment.step()));
    if (const auto phase = moment.known().phase(); phase && moment.frame->next && moment.offers("phases"))
        parts << titleOf(*phase, moment.problem(), moment.frame->next->batchSize);
    if (page.controls.contains("rate"))
        parts << currentLettering().rate + " = " + shortText(moment.training().rate);
    return parts.join(" · ");
}

/// On paper nobody can go back a phase, or open the settings, to look these up. A strict page has chosen what
/// to tell.
Text handoutGivens(const Page& page, const Frame& frame) {
    constexpr int mostListed = 30;

    Text all;
    if (page.strict || !page.question || page.question->asks.isEmpty() || !frame.next ||
        frame.problem().parameterCount() > mostListed)
        return all;
    for (const auto& [label, text] : givensOf(frame)) {
        all = all.isEmpty() ? Text(label + ':') + text : all + Text(label + ':') + text;
        all.pieces.push_back(math::words("."));
    }
    return all;
}

} // namespace

HandoutCamera::HandoutCamera(LessonPtr lesson, QWidget* host) : lesson_(std::move(lesson)), host_(host) {}

HandoutCamera::~HandoutCamera() = default;

void HandoutCamera::settle() {
    if (session_)
        session_->settle();
}

void HandoutCamera::advance() {
    if (!session_) {
        session_ = std::make_unique<Session>(lesson_->sceneOf(page_));
        session_->document().setOrigin({.lesson = lesson_, .page = page_});
        scenes_.emplace_back();
        return;
    }
    if (session_->isBusy())
        return;
    const Page& page = lesson_->pages[page_];
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the original is about to change
    const Lettering before = currentLettering();
    const Lettering own =
        page.scene.lettering.value_or(isBuiltIn(*lesson_) ? lessonLettering() : Lettering());
    const auto putBack = qScopeGuard([&] {
        if (own != before)
            setLettering(before);
    });
    if (own != before)
        setLettering(own);

    const Moment& moment = session_->moment();
    HandoutScene& scene = scenes_.back();
    if (const auto places = handoutPlaces(page, moment); scene.pictures.size() < places.size()) {
        const auto [view, place] = places[scene.pictures.size()];
        const VectorPage drawing =
            Picture(moment, {.view = view, .size = place.size()}, host_).pageForLater();
        scene.pictures.push_back({place, [drawing](QPainter& painter) {
                                      painter.scale(drawing.scale, drawing.scale);
                                      drawOnPdf(painter, drawing);
                                  }});
        return;
    }
    scene.caption = handoutCaption(page, moment);
    scene.given = handoutGivens(page, *moment.frame);
    session_.reset();
    ++page_;
}

} // namespace downhill
