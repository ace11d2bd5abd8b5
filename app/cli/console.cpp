#include "app/cli/console.h"

#include "app/platform/terminal.h"

#include <QDeadlineTimer>

#include <utility>

namespace downhill {
namespace {

qsizetype progressWidth = 0; ///< of the line that is on the terminal now

void writeBytes(std::FILE* stream, const QByteArray& utf8) {
    writeTo(stream, {utf8.begin(), utf8.end()});
}

/// Text from a file must not be able to steer the terminal.
QByteArray harmless(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control && character != '\n' && character != '\t')
            character = QChar::ReplacementCharacter;
    return text.toUtf8();
}

} // namespace

void printResult(const QByteArray& utf8) {
    wipeProgress();
    writeBytes(stdout, utf8);
    writeTo(stdout, "\n");
}

void printResult(const QString& text) {
    printResult(harmless(text));
}

void printMessage(const QString& text) {
    wipeProgress();
    writeBytes(stderr, "downhill: " + harmless(text) + '\n');
}

ShareDone progressOf(const QString& task) {
    constexpr int millisecondsApart = 400;
    return [task, due = QDeadlineTimer(millisecondsApart)](double share) mutable {
        if (!due.hasExpired())
            return;
        due.setRemainingTime(millisecondsApart);
        if (!isTerminal(stderr))
            return;
        const QString line = (task + QString::asprintf(" %3.0f%%", 100 * share)).leftJustified(progressWidth);
        progressWidth = line.size();
        writeBytes(stderr, '\r' + line.toUtf8());
    };
}

void wipeProgress() {
    if (progressWidth > 0)
        writeBytes(stderr, '\r' + QByteArray(std::exchange(progressWidth, 0), ' ') + '\r');
}

} // namespace downhill
