#include "widgets/intents.h"

#include "core/scene/edits.h"

#include <QCoreApplication>

namespace downhill {

void Intents::editTraining(const QString& label, const std::function<void(Training&)>& change) {
    edit(label, [&change](Scene& scene) {
        Training training = scene.plan.trainingAt(scene.position.step);
        change(training);
        if (training != scene.plan.trainingAt(scene.position.step))
            setTraining(scene, training);
    });
}

void Intents::setValue(int parameter, double value) {
    edit(QCoreApplication::translate("Intents", "Set a weight"), [=](Scene& scene) {
        if (parameter < scene.plan.problem.parameterCount())
            setParameter(scene, parameter, value);
    });
}

void Intents::freeze(int parameter, bool frozen) {
    edit(frozen ? QCoreApplication::translate("Intents", "Freeze a weight")
                : QCoreApplication::translate("Intents", "Unfreeze a weight"),
         [=](Scene& scene) {
             Training training = scene.plan.trainingAt(scene.position.step);
             training.setFrozen(parameter, frozen);
             if (parameter < scene.plan.problem.parameterCount())
                 setTraining(scene, training);
         });
}

void Intents::editLayers(const QString& label, const std::function<void(std::vector<Layer>&)>& change) {
    edit(label, [&change](Scene& scene) {
        std::vector<Layer> layers = scene.plan.problem.network.layers();
        if (!layers.empty())
            change(layers);
        if (layers != scene.plan.problem.network.layers())
            setLayers(scene, std::move(layers));
    });
}

} // namespace downhill
