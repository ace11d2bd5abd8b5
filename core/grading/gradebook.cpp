#include "core/grading/gradebook.h"

#include "core/grading/marked_copy.h"
#include "core/practice/practice_words.h"
#include "core/practice/student_name.h"
#include "core/support/give_way.h"
#include "core/support/input_error.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

#include <map>
#include <numeric>
#include <set>

namespace downhill {
namespace {

struct GradeText {
    Q_DECLARE_TR_FUNCTIONS(GradeText)
};

using MarkedCopies = std::vector<MarkedCopy>;

bool countsAsOwn(const MarkedCopy& copy) {
    return copy.work && copy.grade.status <= Grade::Unlisted;
}

/// All that `copy` tried first was typed by `source` too, and several of those answers are right only there.
bool hasAnswersOf(const MarkedCopy& copy, const MarkedCopy& source) {
    constexpr int beyondChance = 3;
    int telling = 0;
    for (std::size_t index = 0; index < copy.work->answers.size(); ++index) {
        const std::vector<Attempt>& typed = copy.work->answers[index].attempts;
        if (typed.empty())
            continue;
        const std::vector<Attempt>& theirs = source.work->answers[index].attempts;
        if (std::ranges::count(theirs, typed.front().value, &Attempt::value) == 0)
            return false;
        // Whole numbers are often the same by chance.
        const double value = typed.front().value;
        if (source.grade.isRight[index] && !copy.grade.isRight[index] && value != std::round(value))
            ++telling;
    }
    return telling >= beyondChance;
}

void findCopying(MarkedCopies& copies) {
    QHash<QByteArray, QString> owners;
    for (const MarkedCopy& copy : copies)
        if (!copy.ownNumbers.isEmpty())
            owners.insert(copy.ownNumbers, copy.grade.typedName);
    for (MarkedCopy& copy : copies) {
        giveWay();
        if (copy.grade.status == Grade::OtherNumbers) {
            const QString owner = owners.value(signatureOf(copy.handIn->practice.work.front().given));
            if (!owner.isEmpty() && studentKey(owner) != copy.key)
                copy.disallow(Grade::Copied, GradeText::tr("It has the numbers of “%1”.").arg(owner));
        }
        if (!countsAsOwn(copy) || copy.slips.empty())
            continue;
        const auto source = std::ranges::find_if(copies, [&copy](const MarkedCopy& other) {
            return other.work && other.ownNumbers != copy.ownNumbers && hasAnswersOf(copy, other);
        });
        if (source != copies.end())
            copy.disallow(Grade::Copied,
                          GradeText::tr("It has the answers of “%1”, which do not fit its own numbers.")
                              .arg(source->grade.typedName));
    }
}

void noteFormerNames(MarkedCopies& copies) {
    QSet<QString> keys;
    for (const MarkedCopy& copy : copies)
        keys << copy.key;
    for (MarkedCopy& copy : copies) {
        const auto& terms = copy.handIn->practice.terms;
        if (!countsAsOwn(copy) || !terms || terms->former.empty())
            continue;
        QStringList names;
        bool hasClassmate = false;
        for (const FormerWork& former : terms->former) {
            names << fitToShow(former.student);
            hasClassmate = hasClassmate || keys.contains(studentKey(names.back()));
        }
        const QString note = GradeText::tr("It was first worked on as “%1”.").arg(names.join("; "));
        if (hasClassmate && copy.grade.right() == 0) {
            copy.disallow(Grade::Copied, note);
        } else {
            copy.grade.status = Grade::Renamed;
            copy.grade.notes << note;
        }
    }
}

void noteSharedNumbers(MarkedCopies& copies) {
    QHash<QByteArray, MarkedCopy*> firsts;
    for (MarkedCopy& copy : copies) {
        if (!countsAsOwn(copy))
            continue;
        if (MarkedCopy*& first = firsts[copy.ownNumbers]; !first)
            first = &copy;
        else if (first->key != copy.key)
            copy.grade.notes
                << GradeText::tr("By chance, “%1” was given the same numbers.").arg(first->grade.typedName);
    }
}

/// Of the files that one student sent, the one that goes furthest counts. Between equals it is the lower
/// mark, so that handing in a second go gains nothing.
bool countsBefore(const MarkedCopy* a, const MarkedCopy* b) {
    const auto rank = [](const MarkedCopy& copy) {
        return std::tuple(countsAsOwn(copy), copy.grade.status != Grade::OtherSender, copy.closed,
                          -copy.grade.right(), copy.grade.wrongAttempts);
    };
    return rank(*a) > rank(*b);
}

/// Two letters at most are added, dropped or changed.
bool isMistyped(const QString& typed, const QString& meant) {
    constexpr int most = 2;
    if (meant.size() < 3 * most || std::abs(typed.size() - meant.size()) > most)
        return false;
    std::vector<int> edits(meant.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const QChar letter : typed) {
        int diagonal = edits[0]++;
        for (int j = 1; j <= meant.size(); ++j) {
            const int least =
                std::min({edits[j] + 1, edits[j - 1] + 1, diagonal + (letter == meant[j - 1] ? 0 : 1)});
            diagonal = std::exchange(edits[j], least);
        }
    }
    return edits.back() <= most;
}

std::vector<ClassSlip> commonestSlips(const std::vector<const MarkedCopy*>& counted) {
    std::map<Slip, ClassSlip> tally;
    std::map<Slip, std::map<int, int>> places;
    for (const MarkedCopy* copy : counted) {
        std::set<Slip> made;
        for (const auto& [slip, value] : copy->slips) {
            ClassSlip& entry = tally.try_emplace(slip, ClassSlip{slip}).first->second;
            ++entry.times;
            entry.students += made.insert(slip).second ? 1 : 0;
            if (std::map<int, int>& at = places[slip]; ++at[value] > at[entry.usualValue])
                entry.usualValue = value;
        }
    }
    std::vector<ClassSlip> slips;
    slips.reserve(tally.size());
    for (const auto& [slip, entry] : tally)
        slips.push_back(entry);
    std::ranges::stable_sort(slips, std::greater(), [](const ClassSlip& entry) {
        return std::tuple(entry.slip != Slip::Unknown, entry.students, entry.times);
    });
    return slips;
}

/// Seats each student's files under their row of the class list, or else under their name.
class ClassRegister {
public:
    ClassRegister(MarkedCopies& copies, const ClassList& list)
        : list_(list), listed_(list.size()), strays_(list.size()) {
        for (MarkedCopy& copy : copies) {
            const bool hasName = !copy.grade.student.isEmpty();
            const QList<int> places = hasName ? list.placesOf(copy.grade.student) : QList<int>();
            if (const auto sender = list.senderOf(copy.grade.file); sender && places != QList{*sender})
                noteSender(copy, *sender);
            if (!hasName) {
                spare_.push_back(copy.grade);
                continue;
            }
            if (places.size() > 1)
                copy.grade.notes << GradeText::tr("The name fits several students of the class list.");
            (places.size() == 1 ? listed_[places.front()] : others_[copy.key]).push_back(&copy);
        }
    }

    void writeInto(Gradebook& book) {
        std::vector<std::pair<QString, QString>> missing;
        for (int place = 0; place < list_.size(); ++place) {
            const QString& name = list_.nameAt(place);
            book.grades.push_back(listed_[place].empty() ? Grade{.notes = strays_[place]}
                                                         : gradeAmong(listed_[place]));
            book.grades.back().student = name;
            if (listed_[place].empty())
                missing.emplace_back(studentKey(name), name);
        }
        for (Files* ofOne : othersInOrder()) {
            giveWay();
            Files& files = *ofOne;
            Grade grade = gradeAmong(files);
            if (list_.size() > 0 && grade.status < Grade::Unlisted)
                grade.status = Grade::Unlisted;
            for (const auto& [key, name] : missing)
                if (isMistyped(files.front()->key, key))
                    grade.notes << GradeText::tr("This may be “%1”.").arg(name);
            book.grades.push_back(std::move(grade));
        }
        std::ranges::stable_sort(spare_, {}, &Grade::status);
        book.grades.insert(book.grades.end(), spare_.begin(), spare_.end());
        book.slips = commonestSlips(counted_);
    }

private:
    using Files = std::vector<const MarkedCopy*>;

    /// Numbers by their size, and then names by their first word as it was typed.
    std::vector<Files*> othersInOrder() {
        std::multimap<QString, Files*> byName;
        for (auto& [key, files] : others_)
            byName.emplace(key.toULongLong() > 0 ? key.rightJustified(20, ' ')
                                                 : studentWords(files.front()->grade.student).join(' '),
                           &files);
        std::vector<Files*> ordered;
        ordered.reserve(byName.size());
        for (const auto& [name, files] : byName)
            ordered.push_back(files);
        return ordered;
    }

    /// Its sender would otherwise seem to have sent nothing, or to be someone else.
    void noteSender(MarkedCopy& copy, int sender) {
        copy.grade.status = std::max(copy.grade.status, Grade::OtherSender);
        copy.grade.notes << GradeText::tr("It may be from “%1”.").arg(list_.nameAt(sender));
        strays_[sender] << GradeText::tr("See %1, which may be theirs.").arg(copy.grade.file);
    }

    Grade gradeAmong(Files& files) {
        std::ranges::stable_sort(files, countsBefore);
        const MarkedCopy& first = *files.front();
        counted_.push_back(&first);
        Grade grade = first.grade;
        if (files.size() > 1)
            grade.notes << GradeText::tr("Files with this name: %1.").arg(files.size());
        for (const MarkedCopy* other : std::span(files).subspan(1)) {
            const bool isSame = other->work && first.work && other->work->answers == first.work->answers;
            const QString why =
                isSame ? GradeText::tr("The same answers as in %1, which counts.").arg(grade.file)
                       : GradeText::tr("%1 counts in its place. Right in this one: %2.")
                             .arg(grade.file, QString::number(other->grade.right()));
            spare_.push_back({other->grade.status == Grade::Copied ? Grade::Copied : Grade::Doubled,
                              {},
                              other->grade.typedName,
                              other->grade.file,
                              QStringList{why} + other->grade.notes});
        }
        return grade;
    }

    const ClassList& list_;
    std::vector<Files> listed_;
    std::vector<QStringList> strays_; ///< for each student, where else their files may be
    std::map<QString, Files> others_;
    std::vector<Grade> spare_;
    Files counted_;
};

} // namespace

QString gradingRefusal(const Scene& homework) {
    if (!homework.practice || !homework.practice->homework)
        return GradeText::tr("This is no homework. Give the file that “Save as homework” made.");
    return pencilRefusal(asSet(homework));
}

Gradebook gradebookOf(const Scene& homework, const std::vector<HandIn>& handIns, const ClassList& list,
                      const ShareDone& report) {
    if (const QString refusal = gradingRefusal(homework); !refusal.isEmpty())
        throw InputError(refusal);
    CopyMarker marker(homework);
    Gradebook book{homework.title, marker.terms().points, {}, {}, {}};
    for (const Query& question : marker.sample().questions)
        book.values << titleOf(question);
    if (const HomeworkTerms* terms = termsOf(homework); terms && !terms->dealtTo.isEmpty())
        book.caution = GradeText::tr("The terms come from the copy of “%1”, and not from the class's file.")
                           .arg(fitToShow(terms->dealtTo));
    MarkedCopies copies;
    copies.reserve(handIns.size());
    for (const HandIn& handIn : handIns) {
        giveWay();
        if (report)
            report(static_cast<double>(copies.size()) / static_cast<double>(handIns.size()));
        copies.push_back(marker.mark(handIn));
    }
    if (marker.terms().seed) {
        findCopying(copies);
        noteSharedNumbers(copies);
    }
    noteFormerNames(copies);
    ClassRegister(copies, list).writeInto(book);
    return book;
}

Gradebook gradeFiles(const Scene& homework, const GradeOrder& order, const ShareDone& report) {
    if (const QString refusal = gradingRefusal(homework); !refusal.isEmpty())
        throw InputError(refusal);
    const auto half = [&report](double from) {
        return report ? ShareDone([&report, from](double share) { report(from + share / 2); }) : report;
    };
    const std::vector<HandIn> handIns =
        readHandIns(order.handIns, order.passedOver + QStringList{order.classList}, half(0));
    if (handIns.empty())
        throw InputError(GradeText::tr("There are no hand-ins there."));
    QStringList names;
    std::ranges::transform(handIns, std::back_inserter(names), typedNameIn);
    return gradebookOf(homework, handIns,
                       order.classList.isEmpty() ? ClassList() : ClassList::read(order.classList, names),
                       half(0.5));
}

} // namespace downhill
