#pragma once

#include "widgets/views/view.h"

namespace downhill {

/// Each run's colour, name, error and verdict. A pinned run can be taken over, or removed.
class RaceView : public View {
    Q_OBJECT

public:
    explicit RaceView(Intents& intents);

protected:
    void refresh(const Moment& before) override;

private:
    class Entry;

    std::vector<Entry*> entries_;
};

} // namespace downhill
