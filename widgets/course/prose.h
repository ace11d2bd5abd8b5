#pragma once

#include "widgets/typesetting/galley.h"

#include <QWidget>

namespace downhill {

class Intents;
class Scrubber;

/// A paragraph for each line of a lesson's text. `lead` goes in bold before the first.
Passage passageOfProse(const QString& text, const QString& lead, const QFont& font);

/// The text of a lesson, as tall as it needs to be. It knows **bold**, $formulas$ and lines that begin with
/// “- ”. All else is taken as it stands, so a file can bring in no markup, link or image.
class Prose : public QWidget {
    Q_OBJECT

public:
    explicit Prose(const QString& id, const QFont& font);

    /// `lead` goes in bold before the text. With no text, it hides.
    void setText(const QString& text, const QString& lead = {});
    /// The same, of words that have no markup, such as a title.
    void setPlainText(const QString& text, const QString& lead = {});
    void setPassage(Passage passage);
    /// The scene's own numbers in it can then be dragged.
    void letNumbersChange(Intents& intents);
    QString text() const { return plainText(passage_); }

    /// Sets it on a tint with a bar of this colour beside it.
    void setTone(const QColor& colour);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void layOutFor(int width) const;

    Passage passage_;
    Scrubber* scrubber_ = nullptr;
    QFont font_;
    mutable Galley galley_;
    mutable int laidOutFor_ = -1;
    QColor tone_;
};

} // namespace downhill
