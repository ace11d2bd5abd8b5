#pragma once

#include <QObject>

namespace downhill {

/// Menus, tooltips, lists and dialogs are windows of their own, which a Magnifier does not reach. While this
/// lives, they open in larger type.
class LargePopups : public QObject {
public:
    LargePopups();
    ~LargePopups() override;

    void setFactor(double factor);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void setFonts() const;

    double factor_ = 1;
};

} // namespace downhill
