#pragma once

#include "widgets/card.h"

#include <map>

namespace downhill {

/// One large view, a few small companions beside it, and the step's arithmetic underneath. Views are made
/// when first shown.
class Board : public Panel {
    Q_OBJECT

public:
    explicit Board(Intents& intents);

    Card& card(ViewId id);

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<std::pair<ViewId, QRect>> places() const;
    void arrange();

    Panel* phases_;
    std::map<ViewId, Card*> cards_;
    std::vector<std::pair<ViewId, QRect>> arranged_;
};

} // namespace downhill
