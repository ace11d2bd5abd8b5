#pragma once

#include "app/files/examples.h"

namespace downhill {

inline Scene exampleScene(const QString& id) {
    for (Example& example : exampleScenes())
        if (example.id == id)
            return std::move(example.scene);
    qFatal("There is no example called %s", qPrintable(id));
}

} // namespace downhill
