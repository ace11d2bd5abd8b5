#pragma once

#include "widgets/typesetting/passage.h"
#include "widgets/views/view.h"

class QBoxLayout;

namespace downhill {

/// A view that tells of the next step of a network in writing.
class TextView : public View {
    Q_OBJECT

protected:
    TextView(Intents& intents, QWidget* body);

    /// `whyNot` is empty if the frame has a next step to tell of.
    virtual void tell(const QString& whyNot) = 0;
    virtual bool needsNetwork() const { return true; }

    QWidget& body() const { return *body_; }
    QBoxLayout& column() const { return *column_; }
    /// Says that something belongs to a phase still to come.
    static Paragraph laterNote(const QString& phaseTitle);

    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* body_;
    QBoxLayout* column_;
};

/// For mathematics.
class PassageView : public TextView {
public:
    PassageView(Intents& intents, const QString& id);

protected:
    virtual Passage passage() = 0;
    void tell(const QString& whyNot) override;
};

} // namespace downhill
