#pragma once

#include "core/glimpse.h"

#include <QAbstractButton>

namespace downhill {

/// A thumbnail over a title, as a button.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    Tile(const QString& id, const QString& title);

    void showGlimpse(Glimpse glimpse);
    bool hasGlimpse() const { return !std::holds_alternative<std::monostate>(glimpse_); }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QString title_;
    Glimpse glimpse_;
    QImage picture_;
};

} // namespace downhill
