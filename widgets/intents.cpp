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

void Intents::showView(const Scene& scene, ViewId view) {
    changeDisplay([views = scene.views(), view](Display& display) {
        if (std::ranges::count(views, view) == 0) {
            display.views = views;
            display.views.push_back(view);
        }
        if (display.enlarged != view)
            display.enlarged.reset();
    });
    attend([view](Attention& attention) {
        attention.summoned = view;
        ++attention.summons;
    });
}

void Intents::showAnswerView(const Scene& scene) {
    if (scene.plan.problem.hasPictures()) {
        showView(scene, ViewId::Pictures);
        return changeDisplay([](Display& display) { display.sketch = Sketch(); });
    }
    Scene shown = scene;
    shown.display.views = scene.views();
    if (std::ranges::count(shown.display.views, ViewId::Answer) == 0) {
        shown.display.views.insert(shown.display.views.begin(), ViewId::Answer);
        changeDisplay([&shown](Display& display) { display.views = shown.display.views; });
    }
    showView(shown, ViewId::Answer);
}

void Intents::changeDecimals(int by) {
    changeDisplay([by](Display& display) { display.decimals = std::clamp(display.decimals + by, 1, 10); });
}

void Intents::hover(const Part& part) {
    attend([&part](Attention& attention) { attention.hovered = part; });
}

void Intents::select(const Part& part) {
    attend([&part](Attention& attention) {
        attention.selected = part;
        attention.path = -1;
    });
    if (part.isParameter())
        changeDisplay([&part](Display& display) { display.selected = part.parameter; });
}

void Intents::setStart(const Vector& theta) {
    edit(QCoreApplication::translate("Intents", "Move the start"), [&theta](Scene& scene) {
        if (theta.size() == scene.plan.start.size())
            downhill::setStart(scene, theta);
    });
}

void Intents::setAxis(int SurfaceAxes::*axis, int parameter) {
    edit(QCoreApplication::translate("Intents", "Change an axis of the surface"), [=](Scene& scene) {
        if (parameter < scene.plan.problem.parameterCount() && scene.surface.y != Plane::noAxis)
            downhill::setAxis(scene, axis, parameter);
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

void Intents::setRow(const QString& label, int example, const std::vector<double>& values) {
    edit(label, [&](Scene& scene) {
        const DatasetPtr data = scene.plan.problem.data();
        if (!data || example > data->examples().count() ||
            std::ssize(values) != data->ownInputCount() + data->targetCount())
            return;
        Examples examples = data->examples();
        examples.setRow(example, values);
        setExamples(scene, std::move(examples));
    });
}

void Intents::removeRow(int example) {
    edit(QCoreApplication::translate("Intents", "Delete a row"), [example](Scene& scene) {
        const DatasetPtr data = scene.plan.problem.data();
        if (!data || example < 0 || example >= data->examples().count() || data->examples().count() == 1)
            return;
        Examples examples = data->examples();
        examples.removeRow(example);
        setExamples(scene, std::move(examples));
    });
}

void Intents::holdOut(double share) {
    edit(QCoreApplication::translate("Intents", "Hold rows out for testing"), [share](Scene& scene) {
        if (!scene.plan.problem.data())
            return;
        Preparation preparation = scene.plan.problem.data()->preparation();
        preparation.testShare = share;
        setPreparation(scene, preparation);
    });
}

void Intents::editLayers(const QString& label, const std::function<void(std::vector<Layer>&)>& change) {
    edit(label, [&change](Scene& scene) {
        std::vector<Layer> layers = scene.plan.problem.network().layers();
        if (!layers.empty())
            change(layers);
        if (layers != scene.plan.problem.network().layers())
            setLayers(scene, std::move(layers));
    });
}

} // namespace downhill
