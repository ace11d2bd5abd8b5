#include "app/window/guide.h"

#include "app/files/examples.h"
#include "app/files/file_commands.h"
#include "app/session/session.h"
#include "core/data/generators.h"
#include "core/pictures/letters.h"
#include "core/scene/starter.h"
#include "widgets/guide/help_panel.h"
#include "widgets/guide/tile.h"
#include "widgets/stage/stage.h"
#include "widgets/theme.h"

namespace downhill {

void Guide::serve(Stage& stage, const StageActions& actions) {
    stage_ = &stage;
    connect(actions.examples, &QAction::triggered, &stage, [this, &actions] {
        if (gallery_ && gallery_->isVisible())
            gallery_->hide();
        else
            showGallery(Gallery::Scenes, actions);
    });
    connect(actions.dataSets, &QAction::triggered, &stage,
            [this, &actions] { showGallery(Gallery::DataSets, actions); });
    connect(actions.help, &QAction::triggered, &stage, [this] { toggleHelp(); });
}

void Guide::showGallery(Gallery::Shelf shelf, const StageActions& actions) {
    session_.setPlaying(false);
    if (!gallery_) {
        gallery_ = new Gallery;
        addExamples();
        addDataSets(actions.open);
        stage_->addSheet(gallery_);
        // Whatever is opened, by a drop or from the menu too, is to be seen.
        connect(&session_.document(), &Document::aboutToOpen, gallery_, &QWidget::hide);
        drawNextTile();
    }
    gallery_->open(shelf);
}

void Guide::toggleHelp() {
    const bool wasShown = help_ && help_->isVisible() && !(gallery_ && gallery_->isVisible());
    if (gallery_)
        gallery_->hide();
    if (!help_)
        stage_->addAside(help_ = new HelpPanel);
    help_->setVisible(!wasShown);
}

void Guide::addExamples() {
    for (const Example& example : exampleScenes()) {
        if (!example.heading.isEmpty())
            gallery_->addHeading(Gallery::Scenes, example.heading);
        addTile(
            Gallery::Scenes, new Tile("example-" + example.id, example.scene.title),
            [scene = example.scene] { return glimpseOf(scene); },
            [this, example] { files_.openBuiltIn(example.scene, {example.id}); });
    }
}

void Guide::addDataSets(QAction* openTable) {
    const auto add = [this](const QString& id, const QString& title, const Intents::Edit& use) {
        addTile(
            Gallery::DataSets, new Tile("data-" + id, title),
            [use] {
                Scene scene = starterScene();
                use(scene);
                return glimpseOf(*scene.plan.problem.data());
            },
            [this, use] { session_.edit(tr("Choose a data set"), use); });
    };
    gallery_->addHeading(Gallery::DataSets, tr("Data sets"));
    for (int index = 0; const char* name : Names<Shape>::all) {
        const auto shape = static_cast<Shape>(index++);
        add(name, titleOf(shape), [shape](Scene& scene) { useShape(scene, shape); });
    }
    add("digits", tr("Handwritten digits"), useDigits);
    addTile(
        Gallery::DataSets, new Tile("data-letters", tr("Your own letters")),
        [] { return glimpseOf(linkedExample("letters")); },
        [this] { files_.openBuiltIn(lettersScene(), {}); });
    auto* table = new Tile("data-table", tr("Your own table…"));
    table->setIcon(themedIcon("plus-lg"));
    gallery_->addTile(Gallery::DataSets, table);
    connect(table, &Tile::clicked, openTable, &QAction::trigger);
}

void Guide::addTile(Gallery::Shelf shelf, Tile* tile, const Glimpser& glimpser,
                    const std::function<void()>& choose) {
    gallery_->addTile(shelf, tile);
    connect(tile, &Tile::clicked, this, choose);
    blankTiles_.emplace_back(tile, glimpser);
}

void Guide::drawNextTile() {
    std::erase_if(blankTiles_, [](const auto& blank) { return !blank.first; });
    if (blankTiles_.empty())
        return;
    worker_.submit([this, blank = blankTiles_.front()](const Cancel&) -> Worker::Result {
        return [this, tile = blank.first, glimpse = blank.second()] {
            if (tile)
                tile->showGlimpse(glimpse);
            drawNextTile();
        };
    });
    blankTiles_.pop_front();
}

} // namespace downhill
