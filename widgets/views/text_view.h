#pragma once

#include "widgets/views/view.h"

class QBoxLayout;

namespace downhill {

class RichText;

/// A view that is a piece of rich text about the next step of a network.
class TextView : public View {
    Q_OBJECT

public:
    TextView(Intents& intents, const QString& id, const QFont& font);

protected:
    /// Called only if the frame has a next step.
    virtual QString html() = 0;
    virtual bool needsNetwork() const { return true; }

    RichText& text() const { return *text_; }
    QBoxLayout& column() const { return *column_; }
    /// Says that something belongs to a phase still to come.
    static QString laterNote(const QString& phaseTitle);

    void refresh(const Moment& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    RichText* text_;
    QBoxLayout* column_;
};

} // namespace downhill
