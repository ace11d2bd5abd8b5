#include "app/cli/console.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace downhill {
namespace {

bool errorsGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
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
    std::fwrite(utf8.constData(), 1, utf8.size(), stdout);
    std::fputc('\n', stdout);
}

void printResult(const QString& text) {
    printResult(harmless(text));
}

void printMessage(const QString& text) {
    std::fprintf(stderr, "downhill: %s\n", harmless(text).constData());
}

Progress::Progress(QString task) : task_(std::move(task)) {
    sinceShown_.start();
}

Progress::~Progress() {
    if (shown_)
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(task_.size()) + 6, "");
}

void Progress::report(double share) {
    if (!sinceShown_.hasExpired(400))
        return;
    sinceShown_.start();
    shown_ = errorsGoToTerminal();
    if (shown_)
        std::fprintf(stderr, "\r%s %3.0f%%", qUtf8Printable(task_), 100 * share);
}

} // namespace downhill
