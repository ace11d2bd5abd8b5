#pragma once

#include "widgets/typesetting/passage.h"
#include "widgets/views/view.h"

namespace downhill {

class GateCanvas;
class ParameterChoice;
class PassageBox;

/// A formula, or the way from one weight to J, as gates that pass values forward and gradients back.
class GatesView : public View {
    Q_OBJECT

public:
    explicit GatesView(Intents& intents);

protected:
    void refresh(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QAction* addStep(const QString& id, const QString& text, const QString& name, int moves);
    QString whyNot() const;
    void tell();
    Passage working() const;
    Passage words() const;
    void arrange();
    bool isWide() const { return width() >= 760; }

    GateCanvas* canvas_;
    PassageBox* lines_;
    PassageBox* words_;
    ParameterChoice* parameter_;
    QWidget* stepper_;
    QWidget* controls_;
    QAction* restart_;
    QAction* back_;
    QAction* next_;
    QAction* clear_;
};

} // namespace downhill
