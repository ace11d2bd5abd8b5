#include "core/import/pixel_columns.h"

#include "core/data/pixel_bytes.h"
#include "core/import/column_signs.h"
#include "core/import/settings_wording.h"
#include "core/import/table_cell.h"
#include "core/import/table_wording.h"

#include <QRegularExpression>

namespace downhill {
namespace {

/// Neighbouring columns whose names count on: pixel0, pixel1 and so on, or 1x1, 1x2 and so on.
struct NamedRun {
    int first = 0;
    int count = 0;
    std::optional<PictureSize> grid = {}; ///< if the names give both a row and a column
    bool namesPixels = false;
};

NamedRun namedRunFrom(const QStringList& names, int first) {
    static const QRegularExpression numbered(R"(^(\D*)(\d{1,4})(?:(\D{1,4})(\d{1,4}))?\D?$)");
    static const QRegularExpression pixel(R"(^(pix(els?)?|px|пикс(ель)?)[\W_]*$)");
    const auto partsAt = [&names](int column) { return numbered.match(names.value(column).toLower()); };
    const QRegularExpressionMatch start = partsAt(first);
    if (!start.hasMatch())
        return {first, 1};
    const bool isGrid = start.hasCaptured(4);
    int count = 1;
    int width = isGrid ? 0 : 1; // until the first line of the picture ends
    for (QRegularExpressionMatch next; (next = partsAt(first + count)).hasMatch(); ++count) {
        const int line = next.captured(2).toInt() - start.captured(2).toInt();
        const int place = next.captured(4).toInt() - start.captured(4).toInt();
        if (width == 0 && line == 1)
            width = count;
        if (next.captured(1) != start.captured(1) || next.captured(3) != start.captured(3) ||
            line != (width > 0 ? count / width : 0) || place != (width > 0 ? count % width : count))
            break;
    }
    const bool isWholeGrid = isGrid && width > 1 && count % width == 0;
    return {first, count, isWholeGrid ? std::optional(PictureSize{width, count / width}) : std::nullopt,
            start.captured(1).contains(pixel) ||
                (isWholeGrid && names[first] == "1x1" && count >= 12)}; // and not sizes, as in 1x1 to 2x2
}

NamedRun longestNamedRun(const QStringList& names) {
    NamedRun longest;
    for (int first = 0; first < names.size();) {
        const NamedRun run = namedRunFrom(names, first);
        longest = run.count > longest.count ? run : longest;
        first += run.count;
    }
    return longest;
}

std::optional<PictureSize> squareOf(int pixels) {
    const auto side = static_cast<int>(std::lround(std::sqrt(pixels)));
    return side > 1 && side * side == pixels ? std::optional(PictureSize{side, side}) : std::nullopt;
}

/// The first rows and, as a table may be sorted by its labels, the last. What is no number is NaN.
Eigen::ArrayXXd sampledNumbers(std::string_view text, const TableSample& sample, const TableHeader& header) {
    constexpr std::size_t mostRows = 100;
    std::vector<double> numbers;
    const auto take = [&](const TextRow& row) {
        for (int column = 0; row.fits(sample.width) && column < sample.width; ++column) {
            const Cell cell = readCell(row[column]);
            numbers.push_back(isNumber(cell.form) && cell.unit == 0 ? cell.value : NAN);
        }
        return true;
    };
    std::size_t taken = 0;
    for (const TextRow& row : sample.rows)
        if (row.line > header.lastLine && numbers.size() < mostRows * sample.width) {
            take(row);
            taken = row.offset;
        }
    if (const std::size_t tail = text.find('\n', std::max(taken, text.size() - taken)); tail != text.npos)
        splitRows(text.substr(tail), sample.separator, take);
    return Eigen::ArrayXXd::Map(numbers.data(), sample.width, std::ssize(numbers) / sample.width);
}

template <class Numbers>
Eigen::ArrayXXd withGapsAsZero(const Numbers& numbers) {
    return numbers.isNaN().select(0, numbers);
}

/// In a picture a pixel goes with those beside and below it, and less with those half a line or several lines
/// on. That tells it from a series, which only fades with distance, and from a questionnaire.
bool varyLikePictures(const Eigen::ArrayXXd& pixels, int width) {
    constexpr int mnistPixels = 28 * 28;
    const bool areBytes = pixels.unaryExpr(&fitsAByte).all();
    if (areBytes && pixels.rows() == mnistPixels && pixels.cols() < 10) // too few rows to tell by
        return true;
    if (pixels.rows() < 64 || pixels.cols() < 10 || !(areBytes || (pixels.abs() <= 1).all()))
        return false;
    const Eigen::ArrayXXd centred = pixels.colwise() - pixels.rowwise().mean();
    const auto likenessAt = [&centred](Eigen::Index distance) {
        const Eigen::Index pairs = std::max<Eigen::Index>(0, centred.rows() - distance);
        const auto here = centred.topRows(pairs);
        const auto there = centred.bottomRows(pairs);
        return (here * there).sum() / (std::sqrt(here.square().sum() * there.square().sum()) + 1e-9);
    };
    return likenessAt(1) > 0.15 && likenessAt(width) > 0.3 &&
           likenessAt(width) > 0.1 + std::max(likenessAt(width / 2), likenessAt(4L * width));
}

class PixelSearch {
public:
    PixelSearch(const QStringList& names, const QStringList& targets, Eigen::ArrayXXd numbers)
        : names_(names), targets_(targets), numbers_(std::move(numbers)) {}

    /// Within the run, less what cannot be a pixel at either end, and less a label if there is one too many.
    std::optional<TablePictures> within(const NamedRun& run, std::optional<PictureSize> size) const {
        int first = run.first;
        int end = run.first + run.count;
        while (first < end && !mayBePixel(first))
            ++first;
        while (first < end && !mayBePixel(end - 1))
            --end;
        for (int column = first; column < end; ++column)
            if (!mayBePixel(column))
                return std::nullopt;
        if (!size)
            size = run.grid ? run.grid : squareOf(end - first);
        if (!size && !run.namesPixels && end > first)
            size = squareOf(end - first - 1);
        const int spare = size ? end - first - size->pixels() : -1;
        if (spare != 0 && (spare != 1 || run.namesPixels))
            return std::nullopt;
        // Pixels are like their neighbours, and a label is not.
        const bool startsWithLabel =
            spare == 1 && gapBetween(first, first + 1) >= gapBetween(end - 1, end - 2);
        return TablePictures{*size, first + (startsWithLabel ? 1 : 0)};
    }

    bool lookLikePictures(const TablePictures& picture) const {
        return varyLikePictures(withGapsAsZero(numbers_.middleRows(picture.firstColumn, picture.pixels())),
                                picture.size.width);
    }

private:
    bool mayBePixel(int column) const {
        const QString& name = names_[column];
        const auto isIt = [&](const QString& target) {
            return target.toInt() == column + 1 ||
                   target.simplified().compare(name, Qt::CaseInsensitive) == 0;
        };
        return 2 * numbers_.row(column).isNaN().count() <= numbers_.cols() &&
               std::ranges::none_of(targets_, isIt) && !isNamedAsTarget({.name = name});
    }

    double gapBetween(int column, int other) const {
        return withGapsAsZero(numbers_.row(column) - numbers_.row(other)).abs().sum();
    }

    const QStringList& names_;
    const QStringList& targets_;
    Eigen::ArrayXXd numbers_;
};

} // namespace

std::optional<TablePictures> findPixelColumns(std::string_view text, const TableSample& sample,
                                              const TableHeader& header, const TableOptions& options,
                                              QStringList& notes) {
    const auto stated = options.picture.isEmpty() ? std::nullopt : statedPictureSize(options.picture);
    if (!options.picture.isEmpty() && !stated)
        return std::nullopt;
    const NamedRun wholeRow{0, sample.width};
    const NamedRun run = header.names.join(QString()).isEmpty() ? wholeRow : longestNamedRun(header.names);
    if (!stated && run.count < (run.namesPixels ? 4 : 64))
        return std::nullopt;

    const PixelSearch search(header.names, options.notPixels, sampledNumbers(text, sample, header));
    std::optional<TablePictures> pixels = search.within(run, stated);
    if (stated && !pixels)
        pixels = search.within(wholeRow, stated);
    if (stated && !pixels)
        throw InputError(
            TableText::tr("A picture of %1 takes %2 neighbouring columns of numbers, which a label "
                          "may precede or follow. The table does not have that form. Columns: %3.")
                .arg(sizeText(*stated))
                .arg(stated->pixels())
                .arg(sample.width));
    if (!pixels && run.namesPixels && !squareOf(run.count))
        notes << TableText::tr("Columns named like pixels: %1. If each row is a picture, give its width and "
                               "height %2.")
                     .arg(QString::number(run.count), whereToState(ImportSetting::PictureSize));
    return pixels && (stated || run.namesPixels || search.lookLikePictures(*pixels)) ? pixels : std::nullopt;
}

bool readPixelBytes(const TextRow& row, const TablePictures& picture, char* bytes) {
    for (int column = picture.firstColumn, end = column + picture.pixels(); column < end; ++column) {
        const std::string_view cell = row[column];
        // Up to three digits are read without a branch, as their count is too irregular to be foreseen.
        const std::size_t size = cell.size();
        if (size >= 1 && size <= 3) {
            const auto digitAt = [cell](std::size_t place) {
                return static_cast<unsigned>(cell[place] - '0');
            };
            const unsigned first = digitAt(0);
            const unsigned middle = digitAt((size - 1) / 2);
            const unsigned last = digitAt(size - 1);
            const unsigned value = (size == 3) * 100 * first + (size >= 2) * 10 * middle + last;
            if (std::max({first, middle, last}) <= 9 && value <= 255) {
                *bytes++ = static_cast<char>(value);
                continue;
            }
        }
        const Cell read = readCell(cell);
        if (!isNumber(read.form) || read.form >= CellForm::DoubtfulPoint || read.unit != 0 ||
            !fitsAByte(read.value))
            return false;
        *bytes++ = static_cast<char>(static_cast<std::uint8_t>(read.value));
    }
    return true;
}

} // namespace downhill
