#pragma once

#include "widgets/sidebar/section.h"

class QLabel;

namespace downhill {

class Choice;

/// What the network learns from.
class DataSection : public Section {
    Q_OBJECT

public:
    DataSection(Intents& intents, QAction* open);

protected:
    QString summary() const override;
    void build() override;
    void fill(const Moment& before) override;

private:
    QAction* open_;
    QLabel* description_ = nullptr;
    Choice* scaling_ = nullptr;
};

} // namespace downhill
