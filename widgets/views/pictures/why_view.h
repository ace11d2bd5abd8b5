#pragma once

#include "core/pictures/reading.h"
#include "widgets/views/view.h"

namespace downhill {

class PassageBox;
struct Paragraph;

/// One neuron's sum, opened up as picture × weights = products.
class WhyView : public View {
    Q_OBJECT

public:
    explicit WhyView(Intents& intents);

    /// Of the inputs, the weights and the products.
    const std::array<QRect, 3>& places() const { return places_; }

protected:
    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void pointerMoved() override;

private:
    /// The picture's, or for a later layer a block that holds its inputs.
    PictureSize shape() const;
    void arrange();
    void tell();
    QString captionNow() const;
    Paragraph wordsNow() const;
    void pointAt(const std::optional<QPointF>& point);

    PassageBox* lines_;
    PassageBox* words_;
    std::optional<Reading> reading_;
    Part neuron_;
    OpenedSum sum_;
    std::optional<int> term_; ///< that is pointed at
    std::array<QRect, 3> places_;
    int pitch_ = 0; ///< from one of those to the next
};

} // namespace downhill
