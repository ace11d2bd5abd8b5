#pragma once

#include "core/export/csv.h"
#include "core/source.h"
#include "core/support/input_error.h"

#include <QCommandLineParser>

namespace downhill {

/// The command was called wrongly, whatever its files hold.
class UsageError : public InputError {
public:
    using InputError::InputError;
};

class Arguments;

struct Command {
    QString name; ///< the window has none
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const Arguments&); ///< throws InputError or UsageError
    bool draws = false;            ///< it needs fonts and widgets, though no display
    bool takesSource = true;       ///< and with it the options that choose and alter a scene
    QString files = {};            ///< for its usage, those that it takes in place of a source
};

/// One command's options, checked as they are asked for. Throws UsageError.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const Command& command, const QStringList& words);

    // Options that several commands share.
    static QCommandLineOption jsonOption();
    static QCommandLineOption csvOption();
    static QCommandLineOption outputOption(const QString& example);
    static QList<QCommandLineOption> positionOptions();

    const QString& command() const { return command_; }
    bool has(const QString& option) const;
    QString text(const QString& option) const { return parser_.value(option); }
    std::optional<std::int64_t> whole(const QString& option, std::int64_t least, std::int64_t most) const;
    std::optional<double> positive(const QString& option) const;

    template <class Enum>
    std::optional<Enum> choice(const QString& option) const {
        const auto value = has(option) ? fromName<Enum>(text(option)) : std::nullopt;
        if (has(option) && !value)
            refuse(option, tr("one of %1").arg(namesOf<Enum>().join(", ")));
        return value;
    }

    /// The locale's, unless --csv overrules it.
    CsvStyle csvStyle() const;

    /// A file to write, which must not be one that the command reads; empty if the option is not given. It
    /// has one of the suffixes if any are listed, and never a workbook's.
    QString outputFile(const QString& option, const QStringList& suffixes = {}) const;
    /// The same for -o, where the command cannot do without it.
    QString neededOutput(const QStringList& suffixes = {}) const;

    [[noreturn]] void refuse(const QString& option, const QString& expected) const;

    /// The file named on the command line; empty if there is none.
    QString source() const { return parser_.positionalArguments().value(0); }

    QStringList files() const { return parser_.positionalArguments(); }

    /// That file, or else the lesson or the table that stands in its place.
    QString sourceName() const;
    bool hasSource() const { return !sourceName().isEmpty(); }
    /// Options make the scene something other than its source holds.
    bool altersScene() const;

    TableRequest tableRequest() const;

    /// The source, or else the first scene, with the options applied. Throws InputError.
    Opened open() const;

    /// Applies --step, --phase, --row and --decimals, as far as the command takes them.
    void choosePosition(Scene& scene) const;

    /// The options with their meanings, one to a line.
    QString help() const;

private:
    /// Whether the option is `yes` rather than `no`, if it is given.
    std::optional<bool> either(const QString& option, const QString& yes, const QString& no) const;
    Opened openUnaltered(const TableRequest& table, std::optional<std::uint32_t> seed) const;

    QString command_;
    QList<QCommandLineOption> options_;
    QCommandLineParser parser_;
};

} // namespace downhill
