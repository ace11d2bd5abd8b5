#pragma once

#include "core/support/names.h"

#include <QComboBox>

#include <functional>

namespace downhill {

/// A drop-down list that reports only what the user picks.
class Choice : public QComboBox {
public:
    Choice(const QString& id, const QString& name, const QStringList& items,
           const std::function<void(int)>& onPick);

    void setOffered(int index, bool offered);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// The titles of an enum's values, in order.
template <class Enum, class Title>
QStringList titlesOf(Title title) {
    QStringList titles;
    for (std::size_t index = 0; index < Names<Enum>::all.size(); ++index)
        titles << title(static_cast<Enum>(index));
    return titles;
}

} // namespace downhill
