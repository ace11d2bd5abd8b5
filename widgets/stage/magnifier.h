#pragma once

#include <QGraphicsView>

namespace downhill {

/// Shows a widget enlarged to fill the screen, so that type, lines and markers all grow together. It owns the
/// widget.
class Magnifier : public QGraphicsView {
    Q_OBJECT

public:
    explicit Magnifier(QWidget* content);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int, int) override {}

private:
    QGraphicsProxyWidget* proxy_;
};

} // namespace downhill
