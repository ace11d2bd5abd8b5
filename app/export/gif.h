#pragma once

#include "app/export/gif_palette.h"

#include <memory>
#include <vector>

struct GifFileType;

namespace downhill {

/// Writes a GIF that loops for ever. Its frames share one palette, and each holds only what has changed. Qt
/// only reads GIF, so giflib writes the blocks and compresses them.
class GifEncoder {
public:
    /// The palette is chosen for `samples`, which have the frames' size. Images are all Format_RGB32.
    explicit GifEncoder(const std::vector<QImage>& samples);
    Q_DISABLE_COPY_MOVE(GifEncoder)

    void add(const QImage& frame, int centiseconds);
    /// The bytes of the file. No frame can follow.
    QByteArray finish();

private:
    GifPalette palette_;
    QImage last_;
    std::vector<uchar> shown_; ///< by the frames so far
    QByteArray bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

} // namespace downhill
