#pragma once

#include "core/grading/class_list.h"
#include "core/grading/hand_in.h"
#include "core/scene/scene.h"

namespace downhill {

/// A row of the gradebook: a student, or a file that counts for nobody.
struct Grade {
    /// Up to Unlisted, the student's own work has been marked.
    enum Status {
        Done,
        Unfinished,
        Renamed,
        OtherSender,
        Unlisted,
        Copied,
        OtherNumbers,
        Missing,
        Doubled,
        Nameless,
        Foreign,
        Damaged,
        TooLarge
    };

    Status status = Missing;
    QString student = {}; ///< as the class list has them, if it does; empty for a file that counts for nobody
    QString typedName = {};
    QString file = {};
    QStringList notes = {};
    std::optional<double> points = {};
    std::vector<bool> isRight = {}; ///< for each value
    int wrongAttempts = 0;
    int hints = 0;
    int shown = 0;

    bool needsLook() const { return status > Unfinished; }
    int right() const { return static_cast<int>(std::ranges::count(isRight, true)); }
};
template <>
struct Names<Grade::Status> {
    static constexpr auto all =
        std::to_array({"done", "unfinished", "renamed", "other-sender", "unlisted", "copied", "other-numbers",
                       "missing", "doubled", "nameless", "foreign", "damaged", "too-large"});
};

struct ClassSlip {
    Slip slip = Slip::Unknown;
    int students = 0;
    int times = 0;
    int usualValue = 0; ///< the one at which it was made most often
};

struct Gradebook {
    QString title;
    double points = 0;
    QStringList values;           ///< the names of those that are asked
    std::vector<Grade> grades;    ///< the class list's students, any others by name, and then the spare files
    std::vector<ClassSlip> slips; ///< the commonest first, and last what fits no known slip
    QString caution = {};         ///< about the file that it was marked by
};

/// Marks what was typed against each name's variant of the homework, on the homework's own terms. Throws
/// InputError only if that is no homework.
Gradebook gradebookOf(const Scene& homework, const std::vector<HandIn>& handIns, const ClassList& list = {},
                      const ShareDone& report = {});

struct GradeOrder {
    QStringList handIns;         ///< files, folders and zip archives
    QString classList = {};      ///< optional
    QStringList passedOver = {}; ///< files among the hand-ins that are the instructor's own
};

/// The same from files.
Gradebook gradeFiles(const Scene& homework, const GradeOrder& order, const ShareDone& report = {});

/// Why no hand-ins can be marked against the scene; empty if they can.
QString gradingRefusal(const Scene& homework);

} // namespace downhill
