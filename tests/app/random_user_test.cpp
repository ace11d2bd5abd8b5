#include "core/support/language.h"
#include "tests/app/random_user.h"
#include "tests/support/registry.h"

#include <QSettings>

namespace downhill::test {

class RandomUserTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QSettings().clear();
        setLanguage(Language::English);
    }

    /// DOWNHILL_RANDOM_SEED and DOWNHILL_RANDOM_ACTIONS ask for another or a longer run.
    void nothingThatAUserDoesBreaksTheWindow() {
        const int actions = qEnvironmentVariable("DOWNHILL_RANDOM_ACTIONS", "1000").toInt();
        QTest::failOnWarning(QRegularExpression("^(QPainter|QObject|QWidget|QLayout|QString)::"));
        RandomUser user(qEnvironmentVariable("DOWNHILL_RANDOM_SEED", "1").toULongLong());
        for (int done = 1; done <= actions; ++done) {
            const QString fault = user.act();
            QVERIFY2(
                fault.isEmpty(),
                qPrintable(QString("Action %1: %2, after %3").arg(done).arg(fault, user.recentActions())));
            if (done % 1000 == 0)
                qInfo("%d actions", done);
        }
        qInfo("Used: %s", qUtf8Printable(user.curiosity().used().join(' ')));
        qInfo("Seen, but not used: %s", qUtf8Printable(user.curiosity().passedOver().join(' ')));
    }
};

DOWNHILL_TEST(RandomUserTest);

} // namespace downhill::test

#include "random_user_test.moc"
