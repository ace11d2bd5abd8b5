#pragma once

#include "widgets/panel.h"

class QLabel;

namespace downhill {

class Section;

/// The scene's title and notes, and its settings in sections.
class Sidebar : public Panel {
    Q_OBJECT

public:
    Sidebar(Intents& intents, QAction* open);

protected:
    void refresh(const Moment& before) override;

private:
    QLabel* title_;
    QLabel* notes_;
    std::vector<Section*> sections_;
};

} // namespace downhill
