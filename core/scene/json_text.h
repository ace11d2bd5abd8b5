#pragma once

#include "core/support/names.h"
#include "core/support/vector.h"

#include <QByteArrayList>

#include <span>

/// Writes JSON that is pleasant to read and to diff. Qt's writer sorts the keys and gives every number of a
/// matrix a line of its own.
namespace downhill::json {

using Text = QByteArray;

Text of(const QString& text);
/// The shortest digits that read back as the same number.
Text of(double number);
Text of(bool flag);
Text of(std::span<const double> numbers);
inline Text of(const Vector& vector) {
    return of(spanOf(vector));
}
Text of(const QStringList& texts);

template <class T>
    requires std::is_enum_v<T> || std::is_integral_v<T>
Text of(T value) {
    if constexpr (std::is_enum_v<T>)
        return of(nameOf(value));
    else
        return QByteArray::number(static_cast<qlonglong>(value));
}

/// On one line if that is short, and else with a line for each item.
Text list(const QByteArrayList& items);

class Object {
public:
    Object& put(const QString& key, const Text& value);

    template <class T>
    Object& add(const QString& key, const T& value) {
        return put(key, of(value));
    }

    template <class T>
    Object& addUnless(const QString& key, const T& value, const T& usual) {
        return value == usual ? *this : add(key, value);
    }

    bool isEmpty() const { return members_.isEmpty(); }
    Text text() const;

private:
    QByteArrayList members_;
};

} // namespace downhill::json
