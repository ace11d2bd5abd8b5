#pragma once

#include "widgets/sidebar/section.h"

namespace downhill {

/// Pins runs and starts races.
class CompareSection : public Section {
    Q_OBJECT

public:
    explicit CompareSection(Intents& intents);

protected:
    QString summary() const override;
    void build() override;
    void fill(const Moment& before) override;

private:
    QWidget* addEdit(const QString& id, const QString& text, const Intents::Edit& change);

    QWidget* pin_ = nullptr;
    QWidget* batches_ = nullptr;
    QWidget* optimisers_ = nullptr;
    QWidget* clear_ = nullptr;
};

} // namespace downhill
