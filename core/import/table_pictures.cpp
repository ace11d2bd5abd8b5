#include "core/import/table_pictures.h"

#include "core/import/table_wording.h"

#include <QRegularExpression>

namespace downhill {

bool isByteColumn(const Table& table, int column) {
    return table.pictures && table.pictures->bytes && table.pictures->hasColumn(column);
}

double numberAt(const Table& table, int column, int row) {
    return isByteColumn(table, column) ? (*table.pictures->bytes)(column - table.pictures->firstColumn, row)
                                       : table.columns[column].values[row];
}

QString sizeText(PictureSize size) {
    return QString("%1×%2").arg(size.width).arg(size.height);
}

std::optional<PictureSize> statedPictureSize(const QString& stated) {
    static const QRegularExpression form(R"(^(\d{1,4}) ?[x×х*] ?(\d{1,4})$)");
    const QString text = stated.trimmed().toLower();
    if (text == "no")
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(text);
    const PictureSize size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (size.pixels() == 0)
        throw InputError(TableText::tr("A picture’s size is its width and height, such as 28x28, not “%1”.")
                             .arg(excerptOf(stated)));
    return size;
}

void checkPicturesSize(std::int64_t pictures, std::int64_t pixels) {
    if (pictures > limits::rows || pixels > limits::pixels)
        throw InputError(TableText::tr("There are more than the limit of %1 pictures or %2 pixels in all.")
                             .arg(limits::rows)
                             .arg(limits::pixels));
}

bool isEmnist(const QString& fileName) {
    return fileName.startsWith("emnist", Qt::CaseInsensitive);
}

QString emnistNote() {
    return TableText::tr("EMNIST stores its pictures column by column, so they have been turned upright.");
}

void transposePictures(QByteArray& squares, int side) {
    using Square = Eigen::Matrix<char, Eigen::Dynamic, Eigen::Dynamic>;
    for (qsizetype start = 0; start < squares.size(); start += qsizetype{side} * side) {
        Square::Map(squares.data() + start, side, side).transposeInPlace();
        giveWay(side * side);
    }
}

} // namespace downhill
