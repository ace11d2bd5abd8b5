#include "core/support/input_error.h"
#include "core/support/text_file.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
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
#endif
};

DOWNHILL_TEST(SaveFileTest);

} // namespace downhill::test

#include "save_file_test.moc"
