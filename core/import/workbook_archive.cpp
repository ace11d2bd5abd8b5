#include "core/import/workbook_archive.h"

#include "core/import/table_wording.h"
#include "core/support/input_error.h"
#include "core/support/limits.h"

#include <zip.h>

#include <algorithm>

namespace downhill {

void refuseDamagedWorkbook() {
    throw InputError(TableText::tr("The workbook is damaged or has a password. Open it in a spreadsheet "
                                   "program and save it again, as xlsx, ods or CSV."));
}

WorkbookArchive::WorkbookArchive(const QString& path, const TableOptions& options)
    : zip_(zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard), options_(options) {
    if (!zip_)
        refuseDamagedWorkbook();
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(zip_.get(), index, 0, &entry) != 0)
            refuseDamagedWorkbook();
        if (entry.size > static_cast<zip_uint64_t>(limits::fileBytes - unpackedBytes_))
            throw InputError(
                TableText::tr("Unpacked, the workbook is larger than %1 MB.").arg(limits::fileBytes >> 20));
        unpackedBytes_ += static_cast<qint64>(entry.size);
    }
}

bool WorkbookArchive::has(const QString& part) const {
    return zip_name_locate(zip_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QByteArray WorkbookArchive::unpack(const QString& part) const {
    zip_stat_t entry;
    if (zip_stat(zip_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0)
        refuseDamagedWorkbook();
    // A part is needed a few times at most, unless many sheets claim the same one.
    constexpr int mostReadings = 4;
    deliveredBytes_ += static_cast<qint64>(entry.size);
    if (deliveredBytes_ > mostReadings * unpackedBytes_)
        refuseDamagedWorkbook();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), entry.index, 0),
                                                                 zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
    // Only reading past the end makes libzip compare the checksum. It also shows up an understated size.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0)
        refuseDamagedWorkbook();
    return bytes;
}

void WorkbookArchive::advance(qint64 bytes) const {
    readBytes_ += bytes;
    if (options_.progress)
        options_.progress(
            std::min(1.0, static_cast<double>(readBytes_) / static_cast<double>(unpackedBytes_)));
    refuseIfCancelled(options_.cancel);
}

WorkbookPart::WorkbookPart(const WorkbookArchive& archive, const QString& name) : archive_(archive) {
    bytes_.setData(archive.unpack(name));
    bytes_.open(QIODevice::ReadOnly);
    xml_.setDevice(&bytes_);
}

QXmlStreamReader::TokenType WorkbookPart::nextToken() {
    constexpr qint64 bytesPerReport = 1 << 18;
    if (const qint64 fresh = bytes_.pos() - reported_; fresh >= bytesPerReport) {
        reported_ += fresh;
        archive_.advance(fresh);
    }
    const QXmlStreamReader::TokenType token = xml_.readNext();
    depth_ += xml_.isStartElement() ? 1 : xml_.isEndElement() ? -1 : 0;
    // No spreadsheet writes a DTD or nests so deeply, and either could swell far past the limit on size.
    constexpr int deepest = 200;
    if (token == QXmlStreamReader::Invalid || token == QXmlStreamReader::DTD || depth_ > deepest)
        refuseDamagedWorkbook();
    return token;
}

bool WorkbookPart::findAny() {
    while (!xml_.isEndDocument())
        if (nextToken() == QXmlStreamReader::StartElement)
            return true;
    return false;
}

bool WorkbookPart::find(QStringView name) {
    while (findAny())
        if (is(name))
            return true;
    return false;
}

bool WorkbookPart::nextChild() {
    do
        nextToken();
    while (!xml_.isStartElement() && !xml_.isEndElement());
    return xml_.isStartElement();
}

void WorkbookPart::skip() {
    for (int depth = 1; depth > 0;)
        depth += nextChild() ? 1 : -1;
}

QString WorkbookPart::text(std::initializer_list<QStringView> ignored,
                           std::initializer_list<QStringView> gaps) {
    const auto isHere = [this](QStringView name) { return is(name); };
    QString text;
    for (int depth = 1; depth > 0;) {
        nextToken();
        if (xml_.isCharacters()) {
            text += xml_.text();
        } else if (xml_.isEndElement()) {
            --depth;
        } else if (xml_.isStartElement() && std::ranges::any_of(ignored, isHere)) {
            skip();
        } else if (xml_.isStartElement()) {
            ++depth;
            if (std::ranges::any_of(gaps, isHere))
                text += u' ';
        }
    }
    return text;
}

QString WorkbookPart::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = xml_.attributes();
    for (const QXmlStreamAttribute& attribute : attributes)
        if (attribute.name() == name)
            return attribute.value().toString();
    return {};
}

} // namespace downhill
