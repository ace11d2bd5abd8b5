#include "app/examples.h"

#include "core/scene/scene_file.h"

#include <QDir>

namespace downhill {

std::vector<Example> exampleScenes() {
    std::vector<Example> examples;
    for (const QFileInfo& group : QDir(":/examples").entryInfoList(QDir::Dirs, QDir::Name)) {
        bool first = true;
        for (const QFileInfo& file : QDir(group.filePath()).entryInfoList(QDir::Files, QDir::Name))
            examples.push_back(
                {file.baseName().section('-', 1), loadScene(file.filePath()), std::exchange(first, false)});
    }
    return examples;
}

} // namespace downhill
