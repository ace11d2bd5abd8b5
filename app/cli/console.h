#pragma once

#include <QElapsedTimer>
#include <QString>

namespace downhill {

void printResult(const QByteArray& utf8);
void printResult(const QString& text);

/// To standard error, under the program's name.
void printMessage(const QString& text);

/// One line on a terminal that says how far long work has come. It is silent for quick work and in a pipe.
class Progress {
public:
    explicit Progress(QString task);
    ~Progress();

    void report(double share);

private:
    QString task_;
    QElapsedTimer sinceShown_;
    bool shown_ = false;
};

} // namespace downhill
