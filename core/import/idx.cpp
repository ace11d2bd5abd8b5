#include "core/import/idx.h"

#include "core/import/idx_names.h"
#include "core/import/settings_wording.h"
#include "core/import/table_assembly.h"
#include "core/import/table_pictures.h"
#include "core/import/table_wording.h"
#include "core/support/file_names.h"
#include "core/support/unpacking_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <list>
#include <numeric>

namespace downhill {
namespace {

/// Two zeros, the type of the numbers, and how many dimensions they have.
bool startsLikeIdx(const QByteArray& start) {
    return start.size() == 4 && start[0] == 0 && start[1] == 0 && start[2] >= 0x08 && start[2] <= 0x0E &&
           start[3] >= 1 && start[3] <= 4;
}

/// One file, with its header read and found to be within the limits.
class IdxFile {
public:
    /// Errors name any file but the one that the user gave.
    IdxFile(const QString& path, bool isGiven) : name_(QFileInfo(path).fileName()), isGiven_(isGiven) {
        naming([&] { readHeader(path); });
    }

    const QString& name() const { return name_; }
    IdxRole role() const { return role_; }
    int count() const { return count_; }
    PictureSize size() const { return size_; }
    std::int64_t bytes() const { return std::int64_t{count_} * size_.width * size_.height; }

    /// `onPiece` is told how many more bytes have been read.
    QByteArray readAll(const std::function<void(qint64)>& onPiece) {
        constexpr qint64 piece = 1 << 18;
        QByteArray all(static_cast<qsizetype>(bytes()), Qt::Uninitialized);
        for (qint64 done = 0; done < all.size(); done += piece) {
            const qint64 wanted = std::min(piece, all.size() - done);
            naming([&] {
                if (file_->read(all.data() + done, wanted) < wanted)
                    throw cutShort();
            });
            onPiece(wanted);
        }
        naming([this] { // gzip's checksum comes at the very end
            if (!file_->read(1).isEmpty())
                throw InputError(
                    TableText::tr("The file is damaged: it holds more than the %1 items that it announces.")
                        .arg(count_));
        });
        return all;
    }

private:
    void naming(const std::function<void()>& work) const {
        try {
            work();
        } catch (const InputError& error) {
            throw isGiven_ ? error : error.within(name_);
        }
    }

    InputError cutShort() const {
        return InputError(TableText::tr("The file is cut short: it holds less than it announces. Download or "
                                        "copy it again."));
    }

    std::int64_t readDimension() {
        const QByteArray number = file_->read(4);
        return number.size() == 4 ? qFromBigEndian<quint32>(number.constData()) : throw cutShort();
    }

    void readHeader(const QString& path) {
        constexpr char unsignedBytes = 0x08;
        const QByteArray start = file_.emplace(path).read(4);
        if (!startsLikeIdx(start))
            throw InputError(TableText::tr("This is not an IDX file, though it is named like one. A download "
                                           "may have failed; try it again."));
        if (start[2] != unsignedBytes || (start[3] != 1 && start[3] != 3))
            throw InputError(TableText::tr("This IDX file holds neither grey pictures with a byte for each "
                                           "pixel nor labels with a byte each."));
        role_ = start[3] == 1 ? IdxRole::Labels : IdxRole::Pictures;
        const std::int64_t count = readDimension();
        const std::int64_t height = role_ == IdxRole::Labels ? 1 : readDimension();
        const std::int64_t width = role_ == IdxRole::Labels ? 1 : readDimension();
        if (std::min({count, height, width}) == 0)
            throw InputError(TableText::tr("There are no rows of data."));
        if (std::max(height, width) > limits::columns || height * width > limits::columns)
            throw InputError(TableText::tr("Pictures of %1×%2 have more pixels than the limit of %3.")
                                 .arg(width)
                                 .arg(height)
                                 .arg(limits::columns));
        checkPicturesSize(count, count * height * width);
        count_ = static_cast<int>(count);
        size_ = {static_cast<int>(width), static_cast<int>(height)};
        if (bytes() > file_->mostBytes())
            throw cutShort();
    }

    QString name_;
    bool isGiven_;
    std::optional<UnpackingFile> file_;
    IdxRole role_ = IdxRole::Pictures;
    int count_ = 0;
    PictureSize size_;
};

/// EMNIST numbers its letters. The signs of its labels in order, from 0; none for any other set.
QString signsOfLabels(const QString& name) {
    const QString capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (!isEmnist(name))
        return {};
    if (name.contains("letters", Qt::CaseInsensitive))
        return '_' + capitals;
    const bool hasBothCases = name.contains("byclass", Qt::CaseInsensitive);
    return "0123456789" + capitals + (hasBothCases ? capitals.toLower() : "abdefghnqrt");
}

class IdxReader {
public:
    IdxReader(const QString& path, const TableOptions& options) : path_(path), options_(options) {}

    Table read() {
        findFiles();
        checkFiles();
        Table table = labelsAsTable();
        auto pictures = std::make_shared<TablePictures>(readPictures());
        pictures->firstColumn = static_cast<int>(table.columns.size());
        for (int pixel = 0; pixel < pictures->pixels(); ++pixel)
            table.columns.push_back({.name = "pixel" + QString::number(pixel), .named = true});
        table.name = pairs_.front().pictures->name().section(QRegularExpression("[-_. ]*(idx3|\\.gz)"), 0, 0);
        table.separator.clear();
        table.notes = notesOn(*pictures) + notes_;
        table.pictures = std::move(pictures);
        return table;
    }

private:
    struct Pair {
        IdxFile* pictures = nullptr;
        IdxFile* labels = nullptr;
    };

    IdxFile* partner(IdxRole role, IdxPart part) {
        const QString path = findIdxPartner(path_, role, part);
        if (path.isEmpty() || QFileInfo(path) == QFileInfo(path_))
            return nullptr;
        IdxFile& file = files_.emplace_back(path, false);
        checkRole(file, role);
        return &file;
    }

    static void checkRole(const IdxFile& file, IdxRole role) {
        if (file.role() != role)
            throw InputError(
                role == IdxRole::Labels
                    ? TableText::tr("“%1” should hold labels, but holds pictures.").arg(file.name())
                    : TableText::tr("“%1” should hold pictures, but holds labels.").arg(file.name()));
    }

    QString askFor(IdxRole role, IdxPart part) const {
        return (isWordedForBrowser() ? TableText::tr("Choose or drop “%1” together with this file.")
                                     : TableText::tr("Put “%1” in the same folder."))
            .arg(usualIdxPartner(path_, role, part));
    }

    void findFiles() {
        using enum IdxRole;
        const IdxPart part = idxPartOf(path_);
        IdxFile* given = &files_.emplace_back(path_, true);
        if (isNamedAsIdx(path_))
            checkRole(*given, idxRoleOf(path_).value_or(given->role()));
        pairs_ = {given->role() == Pictures ? Pair{given, partner(Labels, part)}
                                            : Pair{partner(Pictures, part), given}};
        if (!pairs_.front().pictures)
            throw InputError(TableText::tr("This file holds only labels, and their pictures are missing.") +
                             ' ' + askFor(Pictures, part));
        if (part != IdxPart::Training || options_.keepsWritten || !pairs_.front().labels)
            return;
        const Pair test{partner(Pictures, IdxPart::Test), partner(Labels, IdxPart::Test)};
        if (test.pictures && test.labels)
            return pairs_.push_back(test);
        QStringList wanted;
        if (!test.pictures)
            wanted << usualIdxPartner(path_, Pictures, IdxPart::Test);
        if (!test.labels)
            wanted << usualIdxPartner(path_, Labels, IdxPart::Test);
        notes_
            << TableText::tr("There is no test set, for want of these files: %1.").arg(fileNamesOf(wanted));
    }

    void checkFiles() {
        const IdxFile& first = *pairs_.front().pictures;
        for (const auto& [pictures, labels] : pairs_) {
            if (labels && labels->count() != pictures->count())
                throw InputError(
                    TableText::tr(
                        "These files do not belong together. Pictures in “%1”: %2. Labels in “%3”: %4.")
                        .arg(pictures->name(), QString::number(pictures->count()), labels->name(),
                             QString::number(labels->count())));
            if (pictures->size() != first.size())
                throw InputError(
                    TableText::tr("These files do not belong together. Pictures in “%1”: %2. In “%3”: %4.")
                        .arg(first.name(), sizeText(first.size()), pictures->name(),
                             sizeText(pictures->size())));
            rows_ += pictures->count();
            pixels_ += pictures->bytes();
        }
        checkPicturesSize(rows_, pixels_);
        if (!options_.picture.isEmpty() && statedPictureSize(options_.picture) != first.size())
            throw InputError(
                TableText::tr("This file holds pictures of %1 pixels, and can be read in no other way.")
                    .arg(sizeText(first.size())));
    }

    Table labelsAsTable() const {
        if (!pairs_.front().labels) {
            Table table{.rows = rows_};
            table.lostTarget = TableText::tr("These pictures have no labels.") + ' ' +
                               askFor(IdxRole::Labels, idxPartOf(path_));
            table.written.lines.resize(rows_);
            std::iota(table.written.lines.begin(), table.written.lines.end(), 1);
            return table;
        }
        const QByteArray signs = signsOfLabels(files_.front().name()).toLatin1();
        std::string lines;
        for (const Pair& pair : pairs_)
            for (const unsigned char label : pair.labels->readAll([](qint64) {}))
                lines += (label < signs.size() ? std::string(1, signs[label]) : std::to_string(label)) + '\n';
        const Declaration declared{signs.isEmpty() ? Declaration::Type::Unstated : Declaration::Type::Labels};
        return assembleTable(lines,
                             {.separator = ",",
                              .totals = false,
                              .picture = "no",
                              .cancel = options_.cancel,
                              .keepsWritten = options_.keepsWritten},
                             {TableHeader{.names = {"label"}, .declared = {declared}}});
    }

    TablePictures readPictures() const {
        qint64 done = 0;
        const auto onPiece = [&](qint64 more) {
            done += more;
            if (options_.progress)
                options_.progress(static_cast<double>(done) / static_cast<double>(pixels_));
            refuseIfCancelled(options_.cancel);
        };
        TablePictures all{.size = pairs_.front().pictures->size(), .areFromIdx = true};
        for (const Pair& pair : pairs_) {
            QByteArray bytes = pair.pictures->readAll(onPiece);
            if (isTurned())
                transposePictures(bytes, all.size.width);
            const Inputs part = Inputs::ofBytes(all.pixels(), bytes);
            if (all.bytes)
                all.testSet = {pairs_.front().pictures->count(), pair.pictures->count()};
            all.bytes = all.bytes ? all.bytes->followedBy(part) : part;
        }
        return all;
    }

    bool isTurned() const {
        const IdxFile& first = *pairs_.front().pictures;
        return isEmnist(first.name()) && first.size().width == first.size().height;
    }

    QStringList notesOn(const TablePictures& pictures) const {
        const auto filesOf = [](const Pair& pair) {
            return pair.labels ? fileNamesOf({pair.pictures->name(), pair.labels->name()})
                               : pair.pictures->name();
        };
        QStringList notes{TableText::tr("Pictures of %1 pixels: %2, from %3.")
                              .arg(sizeText(pictures.size), QString::number(pairs_.front().pictures->count()),
                                   filesOf(pairs_.front()))};
        if (pairs_.size() > 1)
            notes << TableText::tr("Held out for testing: %1 more, from %2.")
                         .arg(QString::number(pictures.testSet.count), filesOf(pairs_.back()));
        if (isTurned())
            notes << emnistNote();
        return notes;
    }

    QString path_;
    const TableOptions& options_;
    std::list<IdxFile> files_;
    std::vector<Pair> pairs_; ///< the one given, and then that of the test set
    int rows_ = 0;
    std::int64_t pixels_ = 0;
    QStringList notes_;
};

} // namespace

bool isIdx(const QString& path) {
    const QString file = idxFileAt(path);
    try {
        return QFileInfo(file).isFile() && (isNamedAsIdx(file) || startsLikeIdx(UnpackingFile(file).read(4)));
    } catch (const InputError&) {
        return false; // whoever reads it instead will say what is wrong
    }
}

Table readIdx(const QString& path, const TableOptions& options) {
    return IdxReader(idxFileAt(path), options).read();
}

} // namespace downhill
