#pragma once

#include "core/scene/json_field.h"
#include "core/scene/json_text.h"

#include <functional>

/// A file's keys, each listed once. Reading, writing and the refusal of unknown keys all follow from the
/// list.
namespace downhill {

template <class T>
struct Key {
    QString name;
    std::function<void(const JsonField&, T&)> read;
    std::function<json::Text(const T&)> text;             ///< an empty text leaves the key out
    std::function<bool(const T&, const T&)> isUsual = {}; ///< and so does a value like the usual one
    bool readIfAbsent = false;
    bool readEarly = false;
    QString standIn = {}; ///< another key, with which this one is not needed

    /// Written even if its value is the usual one.
    Key always(bool on = true) && {
        if (on)
            isUsual = {};
        return std::move(*this);
    }

    /// Read even if it is absent, so that the reader can say what was expected.
    Key needed() && {
        readIfAbsent = true;
        return std::move(*this).always();
    }

    Key neededUnless(const char* other) && {
        standIn = other;
        return std::move(*this).needed();
    }

    Key readBy(std::function<void(const JsonField&, T&)> reader) && {
        read = std::move(reader);
        return std::move(*this);
    }

    /// Read before the others, which depend on it.
    Key early() && {
        readEarly = true;
        return std::move(*this);
    }
};

/// In the order in which they are written.
template <class T>
using Keys = QList<Key<T>>;

template <class T>
QStringList namesOfKeys(const Keys<T>& keys) {
    QStringList names;
    for (const Key<T>& key : keys)
        names << key.name;
    return names;
}

/// Whatever `field` leaves out stays as it is in `value`.
template <class T>
void readKeys(const JsonField& field, const Keys<T>& keys, T& value) {
    field.withKeys(namesOfKeys(keys));
    for (const bool early : {true, false})
        for (const Key<T>& key : keys)
            if (key.readEarly == early &&
                (field[key.name].exists() || (key.readIfAbsent && !field[key.standIn].exists())))
                key.read(field[key.name], value);
}

template <class T>
T readKeys(const JsonField& field, const Keys<T>& keys) {
    T value{};
    readKeys(field, keys, value);
    return value;
}

template <class T>
json::Object& writeKeys(json::Object& object, const Keys<T>& keys, const T& value, const T& usual = {}) {
    for (const Key<T>& key : keys)
        if (!key.isUsual || !key.isUsual(value, usual))
            if (const json::Text text = key.text(value); !text.isEmpty())
                object.put(key.name, text);
    return object;
}

template <class T>
json::Text textOfKeys(const Keys<T>& keys, const T& value, const T& usual = {}) {
    json::Object object;
    return writeKeys(object, keys, value, usual).text();
}

template <class Item>
std::vector<Item> readList(const JsonField& field, const Keys<Item>& keys, int least, int most) {
    std::vector<Item> items;
    for (const JsonField& item : field.items(least, most))
        items.push_back(readKeys(item, keys));
    return items;
}

template <class Item>
json::Text textOfList(const Keys<Item>& keys, const std::vector<Item>& items) {
    QByteArrayList texts;
    for (const Item& item : items)
        texts << textOfKeys(keys, item);
    return json::list(texts);
}

/// One that is accepted but never written.
template <class T>
Key<T> unwrittenKey(const char* name, std::function<void(const JsonField&, T&)> read) {
    return {name, std::move(read), [](const T&) { return json::Text(); }};
}

/// A member with a reader of its own, which returns the value.
template <class T, class Value, class Read>
Key<T> keyReadBy(const char* name, Value T::*member, Read read) {
    return {name, [=](const JsonField& field, T& value) { value.*member = std::invoke(read, field); },
            [=](const T& value) { return json::of(value.*member); },
            [=](const T& value, const T& usual) { return value.*member == usual.*member; }};
}

/// A flag, a text, one of an enum's names, or a number within its limits.
template <class T, class Value, class... Limits>
Key<T> key(const char* name, Value T::*member, Limits... limits) {
    return keyReadBy(name, member, [=](const JsonField& field) {
        Value value{};
        field.need(value, limits...);
        return value;
    });
}

inline QStringList readTexts(const JsonField& field, int least, int most) {
    QStringList texts;
    for (const JsonField& item : field.items(least, most))
        texts << item.text();
    return texts;
}

/// Some of an enum's names.
template <class T, class Enum>
Key<T> choicesKey(const char* name, std::vector<Enum> T::*member) {
    const auto read = [=](const JsonField& field, T& value) {
        (value.*member).clear();
        for (const JsonField& item : field.items(1, countOf<Enum>))
            (value.*member).push_back(item.choice<Enum>());
    };
    const auto text = [=](const T& value) {
        QStringList names;
        for (const Enum choice : value.*member)
            names << nameOf(choice);
        return json::of(names);
    };
    return {name, read, text, [=](const T& value, const T& usual) { return value.*member == usual.*member; }};
}

/// A member that is an object with keys of its own. It is left out if none of them is written.
template <class T, class Inner>
Key<T> objectKey(const char* name, Inner T::*member, const Keys<Inner>& keys) {
    return {name, [=](const JsonField& field, T& value) { readKeys(field, keys, value.*member); },
            [=](const T& value) {
                json::Object object;
                return writeKeys(object, keys, value.*member).isEmpty() ? json::Text() : object.text();
            }};
}

template <class T, class Inner>
Key<T> objectKey(const char* name, std::optional<Inner> T::*member, const Keys<Inner>& keys) {
    return {
        name, [=](const JsonField& field, T& value) { value.*member = readKeys(field, keys); },
        [=](const T& value) { return value.*member ? textOfKeys(keys, *(value.*member)) : json::Text(); }};
}

/// A list of such objects, left out if it is empty.
template <class T, class Item>
Key<T> listKey(const char* name, std::vector<Item> T::*member, const Keys<Item>& keys, int least, int most) {
    return {name,
            [=](const JsonField& field, T& value) { value.*member = readList(field, keys, least, most); },
            [=](const T& value) {
                return (value.*member).empty() ? json::Text() : textOfList(keys, value.*member);
            }};
}

/// A member whose keys stand among those of its owner.
template <class T, class Inner>
Keys<T> keysWithin(Inner T::*member, const Keys<Inner>& keys) {
    Keys<T> lifted;
    for (const Key<Inner>& key : keys)
        lifted.append(
            {key.name,
             [member, read = key.read](const JsonField& field, T& value) { read(field, value.*member); },
             [member, text = key.text](const T& value) { return text(value.*member); },
             [member, isUsual = key.isUsual](const T& value, const T& usual) {
                 return isUsual && isUsual(value.*member, usual.*member);
             },
             key.readIfAbsent, key.readEarly, key.standIn});
    return lifted;
}

} // namespace downhill
