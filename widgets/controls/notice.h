#pragma once

#include <QFrame>

class QLabel;

namespace downhill {

/// A message in the window itself, so that no dialog interrupts a demonstration.
class Notice : public QFrame {
    Q_OBJECT

public:
    Notice();

    void tell(const QString& plainText, bool isError = false);
    QString text() const;

Q_SIGNALS:
    void dismissed();

private:
    QLabel* sign_;
    QLabel* message_;
};

} // namespace downhill
