#pragma once

#include "core/data/examples.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace downhill {

/// Small captioned pictures to pick from, a page at a time. Only those in sight are ever made.
class PictureShelf : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QStringList captions READ captions)

public:
    struct Item {
        QImage picture;
        QStringList caption; ///< in parts, which share a line if there is room
    };
    struct Stock {
        int count = 0;
        PictureSize size{1, 1};
        QStringList longestCaption = {};
        std::optional<int> chosen = {};
        std::function<Item(int)> item = {};
        QString emptyNote = {};
    };

    PictureShelf(const QString& id, const QString& name, QWidget* parent);

    void setStock(Stock stock);
    void turnTo(int index);

    // Of those in sight.
    QStringList captions() const;
    QRect placeOf(int index) const;

Q_SIGNALS:
    void picked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    /// The last slot turns the page, if there are several.
    bool hasPages() const { return stock_.count > columns_ * rows_; }
    int perPage() const { return std::max(1, columns_ * rows_ - (hasPages() ? 1 : 0)); }
    int inSight() const { return std::min(perPage(), stock_.count - first_); }
    QRect slot(int index) const;
    QRect pictureIn(const QRect& slot) const;

    Stock stock_;
    int first_ = 0;
    int columns_ = 1;
    int rows_ = 1;
    int lines_ = 1; ///< of a caption
    QSize picture_;
    QSize pitch_;
};

} // namespace downhill
