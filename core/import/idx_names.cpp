#include "core/import/idx_names.h"

#include "core/import/table_cell.h"
#include "core/import/table_wording.h"
#include "core/support/file_names.h"

#include <QDir>
#include <QRegularExpression>

namespace downhill {
namespace {

const QRegularExpression& idxPartPattern() {
    static const QRegularExpression part =
        caselessPattern("(?<![a-z])(?:(train(?:ing)?)|t10k|test)(?![a-z])");
    return part;
}

struct IdxName {
    QString set;  ///< what is left of the name without all of the below
    QString copy; ///< what a browser adds to a second download, such as “(1)”
    std::optional<IdxRole> role;
    IdxPart part = IdxPart::Whole;
};

IdxName idxNameOf(const QString& path) {
    static const QRegularExpression copy(R"(\(\d+\)|[-. ]\d\d?(?=(\.gz)?$)|(?<= )(copy|копия))");
    static const QRegularExpression filler(R"(^[xy]_|images?|labels?|idx\d|ubyte|\.gz$|[-_. ])");
    QString name = QFileInfo(path).fileName().toLower();
    IdxName parsed{.copy = copy.match(name).captured(), .role = idxRoleOf(path), .part = idxPartOf(path)};
    parsed.set = name.remove(copy).remove(idxPartPattern()).remove(filler);
    return parsed;
}

QFileInfoList idxEntriesOf(const QDir& folder, QDir::Filters kinds) {
    return folder.entryInfoList({"*image*", "*label*", "*idx*"}, kinds | QDir::NoDotAndDotDot, QDir::Name);
}

QStringList idxFilesBeside(const QString& path) {
    QDir folder = QFileInfo(path).dir();
    QFileInfoList entries = idxEntriesOf(folder, QDir::Files | QDir::Dirs);
    if (isNamedAsIdx(folder.absolutePath()) && folder.cdUp())
        entries += idxEntriesOf(folder, QDir::Files | QDir::Dirs);
    QStringList files;
    for (const QFileInfo& entry : entries)
        if (const QString file = idxFileAt(entry.filePath()); QFileInfo(file).isFile())
            files << file;
    return files;
}

} // namespace

bool isNamedAsIdx(const QString& path) {
    static const QRegularExpression ending = caselessPattern(R"(idx\d[-_.]ubyte[- .()\d]*(\.gz)?[.\d]*$)");
    return QFileInfo(path).fileName().contains(ending);
}

std::optional<IdxRole> idxRoleOf(const QString& path) {
    const QString name = QFileInfo(path).fileName().toLower();
    if (name.contains("label") || name.contains("idx1"))
        return IdxRole::Labels;
    if (name.contains("image") || name.contains("idx3"))
        return IdxRole::Pictures;
    return std::nullopt;
}

IdxPart idxPartOf(const QString& path) {
    const QRegularExpressionMatch match = idxPartPattern().match(QFileInfo(path).fileName());
    return !match.hasMatch() ? IdxPart::Whole : match.hasCaptured(1) ? IdxPart::Training : IdxPart::Test;
}

QString idxFileAt(const QString& path) {
    if (QFileInfo(path).isDir() && isNamedAsIdx(QDir(path).absolutePath()))
        for (const QFileInfo& entry : idxEntriesOf(path, QDir::Files))
            return entry.filePath();
    return path;
}

QString findIdxPartner(const QString& path, IdxRole role, IdxPart part) {
    const IdxName own = idxNameOf(path);
    // MNIST and Fashion-MNIST have the same names, so “(1)” may mark another set with as many pictures.
    QStringList copiesOfOthers;
    QMap<QString, QString> byCopy;
    for (const QString& file : idxFilesBeside(path)) {
        const IdxName other = idxNameOf(file);
        if (other.set == own.set && other.role == role && other.part == part && !byCopy.contains(other.copy))
            byCopy[other.copy] = file;
        if (other.set == own.set && other.role == own.role && other.part == own.part &&
            QFileInfo(file).size() != QFileInfo(path).size())
            copiesOfOthers << other.copy;
    }
    if (byCopy.contains(own.copy))
        return byCopy[own.copy];
    for (const QString& copy : copiesOfOthers)
        byCopy.remove(copy);
    if (byCopy.size() > 1)
        throw InputError(TableText::tr("Several files could belong with this one: %1. Put the files of one "
                                       "set in a folder of their own.")
                             .arg(fileNamesOf(byCopy.values())));
    return byCopy.isEmpty() ? QString() : byCopy.first();
}

QString usualIdxPartner(const QString& path, IdxRole role, IdxPart part) {
    const bool isLabels = role == IdxRole::Labels;
    QString name = QFileInfo(path).fileName();
    name.replace(caselessPattern("images?|labels?"), isLabels ? "labels" : "images");
    name.replace(caselessPattern("idx[13]"), isLabels ? "idx1" : "idx3");
    if (part == IdxPart::Test && idxPartOf(path) != part)
        name.replace(idxPartPattern(), name.contains("emnist", Qt::CaseInsensitive) ? "test" : "t10k");
    if (name == QFileInfo(path).fileName())
        return name + (isLabels ? "-labels" : "-images");
    return name;
}

} // namespace downhill
