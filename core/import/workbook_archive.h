#pragma once

#include "core/import/table.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <memory>

struct zip;

namespace downhill {

[[noreturn]] void refuseDamagedWorkbook();

/// The zip file that holds a workbook's parts. Throws InputError.
class WorkbookArchive {
public:
    /// Refuses an archive that would be too large when unpacked, before unpacking any of it.
    WorkbookArchive(const QString& path, const TableOptions& options);

    bool has(const QString& part) const;
    QByteArray unpack(const QString& part) const;

    /// Tells the user that so many more bytes are read, and throws if they have cancelled.
    void advance(qint64 bytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    const TableOptions& options_;
    qint64 unpackedBytes_ = 0;
    mutable qint64 readBytes_ = 0;
    mutable qint64 deliveredBytes_ = 0;
};

/// Walks through one XML part. Names are taken without their namespaces, which differ between versions of a
/// format. Throws InputError.
class WorkbookPart {
public:
    WorkbookPart(const WorkbookArchive& archive, const QString& name);

    /// Moves to the next element at any depth; false at the end of the part.
    bool findAny();
    bool find(QStringView name);
    /// Moves to the next child; false at the end of the parent. Each child must be read or skipped.
    bool nextChild();
    void skip();
    /// All the text within the element, with a space for each element named in `gaps`. Those named in
    /// `ignored` are passed over.
    QString text(std::initializer_list<QStringView> ignored = {},
                 std::initializer_list<QStringView> gaps = {});

    bool is(QStringView name) const { return xml_.name() == name; }
    QString attribute(QStringView name) const;

private:
    QXmlStreamReader::TokenType nextToken();

    const WorkbookArchive& archive_;
    QBuffer bytes_;
    QXmlStreamReader xml_;
    qint64 reported_ = 0;
    int depth_ = 0;
};

} // namespace downhill
