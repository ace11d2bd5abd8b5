#pragma once

#include "widgets/stage/card.h"

#include <map>

class QLabel;

namespace downhill {

/// One large view, a few small companions beside it, and the step's arithmetic underneath. Views are made
/// when first shown.
class Board : public Panel {
    Q_OBJECT

public:
    /// For a hall, cards keep their options in a menu and a scene that leaves the choice to us gets fewer
    /// views.
    Board(Intents& intents, bool forHall);

    void showArithmetic(bool shown);
    /// Covers the step's arithmetic while it would give a prediction away.
    void awaitPrediction(bool awaited);

    Card& card(ViewId id);

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<std::pair<ViewId, QRect>> places() const;
    bool isStepCovered() const;
    void arrange();

    bool forHall_;
    bool withArithmetic_ = true;
    bool awaitsPrediction_ = false;
    Panel* phases_;
    QLabel* cover_;
    std::map<ViewId, Card*> cards_;
    std::vector<std::pair<ViewId, QRect>> arranged_;
};

} // namespace downhill
