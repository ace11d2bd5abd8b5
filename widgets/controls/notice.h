#pragma once

#include <QDeadlineTimer>
#include <QFrame>
#include <QTimer>

class QLabel;
class QToolButton;

namespace downhill {

/// A message in the window itself, so that no dialog interrupts a demonstration.
class Notice : public QFrame {
    Q_OBJECT

public:
    Notice();

    void tell(const QString& plainText, bool isError = false);
    /// The user has gone on. It goes if it is no error, and there has been time to read it.
    void makeWay();
    QString text() const;

    /// Tells the user of a slip, for a few seconds, in the window that holds `control`.
    static void complain(const QWidget& control, const QString& plainText);

Q_SIGNALS:
    void dismissed();

protected:
    void changeEvent(QEvent* event) override;

private:
    QLabel* sign_;
    QLabel* message_;
    QToolButton* close_;
    QTimer expiry_;
    QDeadlineTimer reading_;
};

} // namespace downhill
