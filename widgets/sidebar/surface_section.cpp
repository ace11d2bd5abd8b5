#include "widgets/sidebar/surface_section.h"

#include "core/explain/symbols.h"
#include "core/scene/edits.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/parameter_choice.h"

#include <QCheckBox>

namespace downhill {

SurfaceSection::SurfaceSection(Intents& intents) : Section(intents, "surface", tr("Surface")) {}

QString SurfaceSection::summary() const {
    const SurfaceAxes& axes = moment().scene->surface;
    if (axes.principal)
        return tr("The run's plane");
    const QString x = plainText(parameterSymbol(moment().problem(), axes.x));
    return axes.y == Plane::noAxis
               ? tr("Along %1").arg(x)
               : tr("Over %1 and %2").arg(x, plainText(parameterSymbol(moment().problem(), axes.y)));
}

QCheckBox* SurfaceSection::addToggle(const QString& id, const QString& text, const QString& tip,
                                     bool Display::*setting) {
    QCheckBox* box = add({}, checkBox(id, text, [this, setting](bool on) {
                             intents().changeDisplay([=](Display& display) { display.*setting = on; });
                         }));
    box->setToolTip(tip);
    toggles_.emplace_back(box, setting);
    return box;
}

void SurfaceSection::revealGround() {
    const ScenePtr scene = moment().scene;
    if (!scene->shows(ViewId::Surface) && !scene->shows(ViewId::Top) && scene->surface.y != Plane::noAxis)
        intents().showView(*scene, ViewId::Surface);
}

void SurfaceSection::build() {
    principal_ = add({}, checkBox("principal", tr("On the plane that holds the run"), [this](bool wanted) {
                         intents().edit(tr("Change the surface's plane"), [wanted](Scene& scene) {
                             scene.surface.principal = wanted && scene.surface.y != Plane::noAxis;
                             scene.surface.automatic = false;
                             refit(scene);
                         });
                     }));
    x_ = new ParameterChoice("axisX", tr("The surface's first axis"),
                             [this](int index) { intents().setAxis(&SurfaceAxes::x, index); });
    y_ = new ParameterChoice("axisY", tr("The surface's second axis"),
                             [this](int index) { intents().setAxis(&SurfaceAxes::y, index); });
    axes_ = add(tr("Axes"), rowOf({x_, y_}, 4));
    onlyAxes_ = add({}, checkBox("onlyAxes", tr("Freeze all the others"), [this](bool frozen) {
                        intents().edit(tr("Freeze all but the axes"),
                                       [frozen](Scene& scene) { freezeAllButAxes(scene, frozen); });
                    }));
    onlyAxes_->setToolTip(
        tr("The surface then stands still. Otherwise it is a slice that changes shape as the others learn."));
    overlay_ = add(tr("Colour"),
                   new Choice("overlay", tr("What colours the ground"),
                              {tr("by height"), tr("by where a start ends"), tr("by how long it takes")},
                              [this](int index) {
                                  intents().changeDisplay([index](Display& display) {
                                      display.overlay = static_cast<Overlay>(index);
                                      display.pathAhead =
                                          display.pathAhead || display.overlay != Overlay::Height;
                                  });
                              }));
    addToggle("pathAhead", tr("What lies ahead (H)"),
              tr("The dashed path, the colours of the rate slider and the map of starts. Hide them to let a "
                 "class guess first."),
              &Display::pathAhead);
    addToggle("lantern", tr("Lantern (L)"),
              tr("Darken all but the patch around the ball, which is all that descent ever sees"),
              &Display::lantern);
    addToggle("arrowField", tr("Downhill arrows"), lettered(tr("The direction of −∇J all over the ground")),
              &Display::arrowField);
    batch_ = addToggle("batchSurface", tr("The batch's own surface"),
                       tr("Each batch has a surface of its own, which shakes about the one for all rows"),
                       &Display::batchSurface);
    for (QCheckBox* box : {onlyAxes_, principal_, batch_})
        connect(box, &QCheckBox::clicked, this, &SurfaceSection::revealGround);
    for (QComboBox* list : findChildren<QComboBox*>())
        connect(list, &QComboBox::activated, this, &SurfaceSection::revealGround);
    principal_->setToolTip(tr("Each axis then moves all the free parameters together. Otherwise the surface "
                              "is a slice along two of them, which the run leaves at every step."));
}

void SurfaceSection::fill(const Moment& before) {
    const Scene& scene = *moment().scene;
    const Problem& problem = moment().problem();
    if (before.frame && before.scene->surface == scene.surface && before.display() == scene.display &&
        before.training() == moment().training() && before.problem() == problem)
        return;
    const bool hasSurface = scene.surface.y != Plane::noAxis;
    const bool hasMore = problem.parameterCount() > 2;
    showRow(axes_, hasSurface && !scene.surface.principal);
    x_->showParameter(problem, scene.surface.x);
    y_->showParameter(problem, scene.surface.y);
    showRow(onlyAxes_, hasMore && !scene.surface.principal);
    onlyAxes_->setChecked(hasOnlyAxesFree(scene));
    showRow(overlay_, hasSurface);
    overlay_->setCurrentIndex(static_cast<int>(scene.display.overlay));
    for (const auto& [box, setting] : toggles_) {
        box->setChecked(scene.display.*setting);
        if (box != batch_)
            showRow(box, hasSurface || setting == &Display::pathAhead);
    }
    showRow(batch_, hasSurface && moment().training().isInBatches(problem.rows()));
    showRow(principal_, hasMore || scene.surface.principal);
    principal_->setChecked(scene.surface.principal);
}

} // namespace downhill
