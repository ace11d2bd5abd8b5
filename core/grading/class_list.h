#pragma once

#include <QMultiHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace downhill {

/// Who ought to hand in: a name or a number to a line, or a table with a student to a row.
class ClassList {
public:
    ClassList() = default;
    /// From the cells of each row. Throws InputError if they name nobody.
    explicit ClassList(QList<QStringList> rows);

    /// From UTF-8 text. Throws InputError.
    static ClassList parse(QByteArray text);
    /// Text or a workbook. Where the text's encoding is in doubt, that one is taken in which the most of
    /// `likelyNames` are found. Throws an InputError that names the file.
    static ClassList read(const QString& path, const QStringList& likelyNames = {});

    int size() const { return static_cast<int>(students_.size()); }
    const QString& nameAt(int place) const { return students_[place].name; }

    /// The places of those whom a typed name may mean: by their whole name, a number or an address that is
    /// theirs alone, or else by a part of their name.
    QList<int> placesOf(const QString& typed) const;
    /// The one student whom a file or its folder is named after, as on a course's site.
    std::optional<int> senderOf(const QString& path) const;

private:
    struct Student {
        QString name;
        QStringList nameWords;
        QStringList allWords;
    };

    std::vector<Student> students_;
    QMultiHash<QString, int> byName_;
    QMultiHash<QString, int> byOtherCell_;
};

} // namespace downhill
