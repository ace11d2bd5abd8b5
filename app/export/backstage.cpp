#include "app/export/backstage.h"

#include "app/export/offstage.h"
#include "widgets/controls/layouts.h"
#include "widgets/stage/board.h"

namespace downhill {

Backstage::Backstage(Scene scene, QWidget* host)
    : QWidget(host), session_(std::move(scene)), actions_(*this, false) {
    auto* noNotice = new QWidget(this);
    noNotice->hide();
    stage_ = new Stage({session_, *this, actions_, noNotice, false});
    stage_->guide({});
    column(this, {stage_})->setSizeConstraint(QLayout::SetNoConstraint);
    showOffstage(*this);
}

Backstage::~Backstage() {
    delete stage_; // its panels refer to the session
}

void Backstage::present() {
    const Moment& moment = session_.moment();
    Moment hurried = moment;
    Scene scene = *moment.scene;
    scene.display.speed = Display::flatOut;
    hurried.scene = std::make_shared<const Scene>(std::move(scene));
    hurried.playing = true;
    stage_->board().present(hurried);
    actions_.follow(moment);
    stage_->present(moment);
    keepFocusOutOf(*this);
    for (QWidget* fit : findChildren<QWidget*>("fit")) // it was a film that fixed the axes, and not the user
        fit->hide();
}

} // namespace downhill
