#include "widgets/import/preview_model.h"

#include "core/import/table_pictures.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme.h"

#include <QImage>

namespace downhill {
namespace {

constexpr int longestPreviewText = 300;

QString previewNumber(double value) {
    return QString::number(value + 0.0, 'g', 12).replace(u'-', u'−');
}

/// Dark ink on white in any theme, enlarged or shrunk to fit a row.
QImage previewPicture(const Table& table, int row) {
    const TablePictures& pictures = *table.pictures;
    std::vector<double> pixels(pictures.pixels());
    for (int pixel = 0; pixel < pictures.pixels(); ++pixel)
        pixels[pixel] = numberAt(table, pictures.firstColumn + pixel, row);
    const double least = std::min(0.0, std::ranges::min(pixels));
    const double range = std::max(std::ranges::max(pixels) - least, 1e-300);
    QImage image(pictures.size.width, pictures.size.height, QImage::Format_Grayscale8);
    for (int pixel = 0; pixel < pictures.pixels(); ++pixel)
        image.scanLine(pixel / image.width())[pixel % image.width()] =
            static_cast<uchar>(255 - std::lround(255 * std::min(1.0, (pixels[pixel] - least) / range)));
    return image.scaled(PreviewModel::pictureSide, PreviewModel::pictureSide, Qt::KeepAspectRatio);
}

QString previewCell(const Table& table, int index, int row) {
    const Column& column = table.columns[index];
    if (isByteColumn(table, index))
        return previewNumber(numberAt(table, index, row));
    if (column.missing[row] || (column.kind != ColumnKind::Number && column.labels.isEmpty()))
        return column.leading[row].left(longestPreviewText).simplified();
    if (column.kind == ColumnKind::Number)
        return previewNumber(column.values[row]);
    return column.labels[static_cast<int>(column.values[row])].left(longestPreviewText);
}

Qt::Alignment previewSide(const Column& column) {
    return column.kind == ColumnKind::Number ? Qt::AlignRight : Qt::AlignLeft;
}

} // namespace

void PreviewModel::present(const std::shared_ptr<const Table>& table, const ChosenColumns& chosen) {
    // Only another table resets the view, so that a change of role keeps the user's place.
    if (table != table_) {
        beginResetModel();
        table_ = table;
        roles_.assign(columnCount(), ColumnRole::Unused);
        endResetModel();
    }
    if (chosen.inputs.empty())
        return; // the choice was refused, and stays on show to be mended
    for (int column = 0; column < columnCount(); ++column)
        roles_[column] = chosen.roleOf(column);
    announceRoles();
}

void PreviewModel::setRole(int column, ColumnRole role) {
    roles_[column] = role;
    announceRoles();
}

void PreviewModel::announceRoles() {
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

QStringList PreviewModel::columnsWith(ColumnRole role) const {
    std::vector<int> columns;
    for (int column = 0; column < columnCount(); ++column)
        if (roles_[column] == role)
            columns.push_back(column);
    putNumbersFirst(*table_, columns);
    QStringList numbers;
    for (const int column : columns)
        numbers << QString::number(column + 1);
    return numbers;
}

bool PreviewModel::hasPictures() const {
    return table_ && table_->pictures;
}

bool PreviewModel::isPixel(int column) const {
    return hasPictures() && table_->pictures->hasColumn(column);
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return table_ && !parent.isValid() ? std::min(table_->rows, Column::leadingRows) : 0;
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return table_ && !parent.isValid() ? static_cast<int>(table_->columns.size()) : 0;
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Column& column = table_->columns[index.column()];
    const bool missing = column.gaps > 0 && column.missing[index.row()];
    const ColumnRole use = roles_[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return missing && column.leading[index.row()].isEmpty()
                   ? "—"
                   : previewCell(*table_, index.column(), index.row());
    case Qt::ToolTipRole:
        return asToolTip(missing ? tr("Counts as missing")
                                 : previewCell(*table_, index.column(), index.row()));
    case Qt::DecorationRole:
        return index.column() == 0 && table_->pictures ? previewPicture(*table_, index.row()) : QVariant();
    case Qt::TextAlignmentRole: return (previewSide(column) | Qt::AlignVCenter).toInt();
    case Qt::ForegroundRole:
        return use == ColumnRole::Unused ? theme().faint : missing ? theme().negative : theme().ink;
    case Qt::BackgroundRole: return use == ColumnRole::Target ? theme().wash : QVariant();
    default: return {};
    }
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const Column& column = table_->columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.name.left(longestPreviewText);
    case Qt::ToolTipRole: return asToolTip(column.name.left(longestPreviewText));
    case Qt::TextAlignmentRole: return (previewSide(column) | Qt::AlignBottom).toInt();
    default: return {};
    }
}

} // namespace downhill
