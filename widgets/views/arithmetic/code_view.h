#pragma once

#include "widgets/views/arithmetic/text_view.h"

namespace downhill {

class RichText;

/// The running rule in NumPy, with the current lines and their values marked.
class CodeView : public TextView {
    Q_OBJECT

public:
    explicit CodeView(Intents& intents);

protected:
    void tell(const QString& whyNot) override;
    void refresh(const Moment& before) override;

private:
    RichText& text() const;
    QString html() const;
};

} // namespace downhill
