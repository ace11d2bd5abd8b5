#include "core/support/input_error.h"
#include "core/support/save_file.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/text_files.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace downhill::test {

class SaveFileTest : public QObject {
    Q_OBJECT

    /// Saves over a good file while `spoil` is in force; what it returns undoes it.
    template <class Spoil>
    static void checkFailedSave(const Scene& scene, Spoil spoil) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.downhill");
        saveScene(bowl(1), path);
        QString message;
        try {
            const auto undo = spoil(folder.path());
            saveScene(scene, path);
        } catch (const InputError& error) {
            message = error.message();
        }
        QVERIFY2(message.startsWith(path + ": Could not write"), qPrintable(message));
        QCOMPARE(readTextFile(path).toUtf8(), sceneText(bowl(1)));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"scene.downhill"});
    }

private slots:
#ifdef Q_OS_UNIX
    /// A cap on the size of files makes a write fail half way, as a full disk does.
    void aFullDiskLeavesTheOldFileWhole() {
        // Qt buffers the one until the end, and writes the other at once.
        for (const Scene& scene : {mazur(), randomScene({2, 1}, Activation::Tanh, 2000)})
            checkFailedSave(scene, [](const QString&) {
                rlimit before{};
                getrlimit(RLIMIT_FSIZE, &before);
                const rlimit cap{100, before.rlim_max};
                const auto handler = std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &cap);
                return qScopeGuard([=] {
                    setrlimit(RLIMIT_FSIZE, &before);
                    std::signal(SIGXFSZ, handler);
                });
            });
    }

    void aReadOnlyFolderLeavesTheOldFileWhole() {
        checkFailedSave(mazur(), [](const QString& folder) {
            constexpr auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
            QFile::setPermissions(folder, readable);
            // Root may write anywhere, so it acts as “nobody” meanwhile.
            const bool wasRoot = geteuid() == 0 && seteuid(65534) == 0;
            return qScopeGuard([=] {
                QVERIFY(!wasRoot || seteuid(0) == 0);
                QFile::setPermissions(folder, readable | QFile::WriteOwner);
            });
        });
    }

    void aPipeIsWrittenIntoAndStaysAPipe() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace.csv");
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        checkWritable(path); // with no reader yet, to open it would hang
        const int reader = open(qPrintable(path), O_RDONLY | O_NONBLOCK);
        saveFile(path, "step,loss\n");
        QByteArray got(100, 0);
        got.resize(read(reader, got.data(), got.size()));
        close(reader);
        QCOMPARE(got, "step,loss\n");
        QVERIFY(std::filesystem::is_fifo(path.toStdString()));
    }

    void aLogThatIsOpenAlreadyGoesOnWhereItWas() {
        const QTemporaryDir folder;
        QFile log(folder.filePath("log"));
        QVERIFY(log.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        log.write("before\n");
        saveFile("/dev/fd/" + QString::number(log.handle()), "trace\n");
        log.write("after\n");
        QCOMPARE(readTextFile(log.fileName()), "before\ntrace\nafter\n");
    }

    /// In a sticky folder another user's file can be written to, but not replaced.
    void aKeyThatCannotBeReplacedKeepsItsOldSheets() {
        if (geteuid() != 0)
            QSKIP("It takes two users");
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("answers"), folder.filePath("sheets"),
                                folder.filePath("key")};
        QCOMPARE(chmod(qPrintable(folder.path()), 01777), 0);
        saveFile(paths[2], "old key");
        QCOMPARE(chmod(qPrintable(paths[2]), 0666), 0);
        QCOMPARE(seteuid(65534), 0);
        const auto asRoot = qScopeGuard([] { QVERIFY(seteuid(0) == 0); });
        saveFile(paths[1], "old sheets");
        QVERIFY_THROWS_EXCEPTION(InputError, saveFiles(paths, {"new answers", "new sheets", "new key"}));
        QCOMPARE(readTextFile(paths[1]), "old sheets");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList({"key", "sheets"}));
    }
#endif

    void filesReplacedTogetherLeaveNothingElseBehind() {
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("key"), folder.filePath("sheets")};
        saveFile(paths[0], "old");
        saveFiles(paths, {"new key", "new sheets"});
        QCOMPARE(readTextFile(paths[0]), "new key");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList({"key", "sheets"}));
    }

    void aChangeIsToldByWhatTheFileHolds() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene");
        saveFile(path, "rate 1");
        const QByteArray version = versionOf(path);
        saveFile(path, "rate 1");
        QVERIFY(!hasChangedSince(path, version));
        saveFile(path, "rate 2");
        QVERIFY(hasChangedSince(path, version));
        QFile::remove(path);
        QVERIFY(!hasChangedSince(path, version));
    }
};

DOWNHILL_TEST(SaveFileTest);

} // namespace downhill::test

#include "save_file_test.moc"
