#pragma once

#include "app/export/picture.h"
#include "core/training/plan.h"

#include <QDialog>

namespace downhill {

class NumberField;

struct PictureChoice {
    PictureRequest request;
    PictureFormat format = PictureFormat::Png;
    std::optional<StepCount> lastStep = {}; ///< of an animation; none for the verdict
    bool toClipboard = false;
};

/// Asks what to draw and how large, for a still picture or for an animation.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// `last` holds the format, and whatever else the user chose the time before.
    PictureDialog(QWidget& window, const std::vector<ViewId>& views, const PictureChoice& last);

    const PictureChoice& choice() const { return choice_; }

private:
    void setSize(QSize size, bool byHeight = false);
    bool keepsProportions() const;

    PictureChoice choice_;
    NumberField* width_;
    NumberField* height_;
};

} // namespace downhill
