#include "core/scene/pixel_packing.h"

#include "core/import/table_pictures.h"
#include "core/support/give_way.h"
#include "core/support/input_error.h"
#include "core/support/parallel.h"
#include "core/support/unpacking_file.h"

#include <QCoreApplication>
#include <QtEndian>

#include <zlib.h>

#include <atomic>
#include <numeric>

namespace downhill {
namespace {

struct PixelPackingText {
    Q_DECLARE_TR_FUNCTIONS(PixelPackingText)
};

/// A pixel is much like those to its left and above it. Sorted into groups by those two, pixels take a sixth
/// less room than gzip gives them, which wins back most of what Base 64 adds.
constexpr int pixelGroups = 17;
using GroupSizes = std::array<quint32, pixelGroups>;
constexpr qsizetype groupSizesBytes = sizeof(GroupSizes);

/// Calls `visit(place, group)` for each pixel of a block. It returns the pixel, which it may have just made.
template <class Visit>
void visitPixels(const std::uint8_t* pixels, qsizetype count, int width, Visit visit) {
    int left = 0;
    for (qsizetype place = 0; place < count; ++place) {
        const int above = place < width ? 0 : pixels[place - width];
        left = visit(place, (left + above + 31) >> 5);
    }
}

GroupSizes startsOfGroups(const GroupSizes& sizes) {
    GroupSizes starts{};
    std::exclusive_scan(sizes.begin(), sizes.end(), starts.begin(), quint32{0});
    return starts;
}

/// Searching for repeats would take ten times as long, and find only the runs of blank pixels.
QByteArray deflatedByRuns(std::vector<std::uint8_t>& bytes) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, 8, Z_RLE) != Z_OK)
        qBadAlloc();
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    packed.chop(stream.avail_out);
    return packed;
}

QByteArray packedBlock(const std::vector<std::uint8_t>& pixels, int width) {
    GroupSizes sizes{};
    visitPixels(pixels.data(), std::ssize(pixels), width, [&](qsizetype place, int group) {
        ++sizes[group];
        return pixels[place];
    });
    GroupSizes next = startsOfGroups(sizes);
    std::vector<std::uint8_t> grouped(pixels.size());
    visitPixels(pixels.data(), std::ssize(pixels), width,
                [&](qsizetype place, int group) { return grouped[next[group]++] = pixels[place]; });
    QByteArray block(groupSizesBytes, Qt::Uninitialized);
    qToLittleEndian<quint32>(sizes.data(), pixelGroups, block.data());
    return (block + deflatedByRuns(grouped)).toBase64();
}

GroupSizes groupSizesOf(const QByteArray& block) {
    GroupSizes sizes{};
    if (block.size() > groupSizesBytes)
        qFromLittleEndian<quint32>(block.constData(), pixelGroups, sizes.data());
    return sizes;
}

/// False if the block is damaged.
bool unpackBlock(const QByteArray& block, std::span<std::uint8_t> pixels, int width) {
    std::vector<std::uint8_t> grouped(pixels.size());
    auto size = static_cast<uLongf>(grouped.size());
    if (uncompress(grouped.data(), &size, reinterpret_cast<const Bytef*>(block.constData()) + groupSizesBytes,
                   static_cast<uLong>(block.size() - groupSizesBytes)) != Z_OK ||
        size != grouped.size())
        return false;
    const GroupSizes sizes = groupSizesOf(block);
    const GroupSizes starts = startsOfGroups(sizes);
    GroupSizes next = starts;
    const auto last = static_cast<quint32>(grouped.size() - 1);
    visitPixels(pixels.data(), std::ssize(pixels), width, [&](qsizetype place, int group) {
        return pixels[place] = grouped[std::min(next[group]++, last)];
    });
    std::ranges::transform(next, starts, next.begin(), std::minus());
    return next == sizes;
}

InputError damagedBlock(qsizetype index) {
    return InputError(
        PixelPackingText::tr("block %1 is damaged, or holds pictures of another size.").arg(index + 1));
}

} // namespace

QByteArrayList packedPictures(const Inputs& pictures, PictureSize size) {
    const Eigen::Index perBlock = (1 << 19) / pictures.rows();
    std::vector<QByteArray> blocks((pictures.cols() + perBlock - 1) / perBlock);
    parallelFor(static_cast<int>(blocks.size()), [&](int block) {
        std::vector<std::uint8_t> pixels;
        for (Eigen::Index i = block * perBlock; i < std::min(pictures.cols(), (block + 1) * perBlock); ++i)
            pixels.insert(pixels.end(), pictures.bytesOf(i).begin(), pictures.bytesOf(i).end());
        blocks[block] = packedBlock(pixels, size.width);
        giveWay();
    });
    return {blocks.begin(), blocks.end()};
}

Inputs unpackedPictures(QByteArrayList blocks, PictureSize size) {
    const int each = size.pixels();
    const std::span<QByteArray> all(blocks.data(), blocks.size());
    parallelFor(static_cast<int>(all.size()), [all](int block) {
        all[block] = QByteArray::fromBase64(all[block]);
        giveWay();
    });
    std::vector<qsizetype> starts{0};
    for (const QByteArray& block : all) {
        const GroupSizes sizes = groupSizesOf(block);
        const std::int64_t count = std::accumulate(sizes.begin(), sizes.end(), std::int64_t{0});
        if (count == 0 || count % each != 0 || count / greatestDeflation > block.size())
            throw damagedBlock(std::ssize(starts) - 1);
        checkPicturesSize((starts.back() + count) / each, starts.back() + count);
        starts.push_back(starts.back() + static_cast<qsizetype>(count));
    }
    QByteArray bytes(starts.back(), Qt::Uninitialized);
    auto* pixels = reinterpret_cast<std::uint8_t*>(bytes.data());
    std::atomic<int> damaged = -1;
    parallelFor(static_cast<int>(all.size()), [&](int block) {
        if (damaged < 0 &&
            !unpackBlock(all[block], {pixels + starts[block], pixels + starts[block + 1]}, size.width))
            damaged = block;
        giveWay();
    });
    if (damaged >= 0)
        throw damagedBlock(damaged);
    return Inputs::ofBytes(each, bytes);
}

} // namespace downhill
