#include "core/data/bundled.h"

#include "core/support/unpacking_file.h"

#include <QCoreApplication>

#include <utility>

namespace downhill {
namespace {

/// Each line has 64 pixels from 0 to 16, and then the digit.
Examples readDigits() {
    constexpr int count = 1797;
    constexpr int pixels = 64;
    constexpr int classes = 10;
    QByteArray cells;
    int number = 0;
    for (const char character : UnpackingFile(":/data/digits.csv.gz").read(count * (pixels + 1) * 3LL))
        if (character == ',' || character == '\n')
            cells += static_cast<char>(std::exchange(number, 0));
        else
            number = 10 * number + (character - '0');

    Examples digits{.targets = Matrix(classes, count), .picture = PictureSize{8, 8}};
    QByteArray ink;
    for (qsizetype row = 0; row < count; ++row) {
        ink += cells.mid(row * (pixels + 1), pixels);
        digits.targets(static_cast<std::uint8_t>(cells[row * (pixels + 1) + pixels]), row) = 1;
    }
    digits.inputs = Inputs::ofBytes(pixels, ink);
    for (int digit = 0; digit < classes; ++digit)
        digits.classNames << QString::number(digit);
    digits.targetNames = digits.classNames;
    return digits;
}

} // namespace

Examples examplesOf(Bundle bundle) {
    static const Examples digits = readDigits();
    Examples examples = digits;
    examples.name = QCoreApplication::translate("Bundles", "Handwritten digits");
    examples.bundled = nameOf(bundle);
    return examples;
}

std::optional<Bundle> bundleOf(const Examples& examples) {
    const auto bundle = fromName<Bundle>(examples.bundled);
    return bundle && haveTheSameRows(examples, examplesOf(*bundle)) ? bundle : std::nullopt;
}

} // namespace downhill
