#pragma once

#include "widgets/intents.h"
#include "widgets/moment.h"

#include <QAbstractTableModel>
#include <QWidget>

namespace downhill {

/// Every weight and bias, with its value to edit and its freeze switch.
class ParameterTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Value, Frozen, ColumnCount };

    ParameterTable(Intents& intents, QWidget& owner)
        : QAbstractTableModel(&owner), intents_(intents), owner_(owner) {}

    void present(const Moment& moment);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Intents& intents_;
    QWidget& owner_;
    Moment moment_;
};

} // namespace downhill
