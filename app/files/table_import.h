#pragma once

#include "app/session/worker.h"
#include "core/scene/book.h"
#include "widgets/import/import_state.h"

#include <QTimer>

#include <atomic>

namespace downhill {

class ImportPreview;
class Notice;
class Session;

/// Reads a table in the background, and again whenever its preview asks. An error makes no scene.
class TableImport : public QObject {
    Q_OBJECT

public:
    /// `onOpened` is handed the scene of a new table. A later reading of it is an edit of the session's
    /// scene.
    TableImport(Session& session, Notice& notice, QWidget& window, std::function<void(Opened)> onOpened);

    void open(const QString& path);
    void paste(const QString& cells);
    /// Of a table whose scene is open already. It is read only if the preview is asked for.
    void remember(const QString& path, const TableRequest& request);
    void forget();
    void showPreview();
    /// Closes the preview; it is made afresh when next wanted, in the language of that time.
    void dropPreview();
    bool hasTable() const { return current_.has_value(); }

    bool isReading() const { return reader_.isBusy(); }
    void cancel();

Q_SIGNALS:
    void hasTableChanged(bool hasTable);

private:
    enum class Purpose { Open, Change, Look };

    struct Reading {
        QString path;
        QByteArray pasted; ///< if there is no path
        ImportState state;
        std::shared_ptr<const Scene> made = {}; ///< by the last reading that succeeded, before any edits
        Book book = myBook();                   ///< as it was when the table was asked for

        std::shared_ptr<const Table> lastRead = {}; ///< among whose columns the choice was made

        void readTable(const TableOptions& options);
        void offerEncodings(const QString& first);
        /// Reads the table unless `state` still has it, and notes the outcome there.
        std::optional<Opened> open(const TableOptions& options);
    };

    static Reading readingOf(const QString& path, const TableRequest& request);
    bool sceneIsFromTable() const;
    void change(TableRequest request);
    void takeRereading(Opened opened, const Scene& before);
    void start(Reading reading, Purpose purpose);
    void finish(Reading reading, std::optional<Opened> opened, Purpose purpose);
    void tellProgress();
    ImportPreview& preview();

    Session& session_;
    Notice& notice_;
    QWidget& window_;
    std::function<void(Opened)> onOpened_;
    ImportPreview* preview_ = nullptr;
    std::optional<Reading> current_;
    QString awaited_; ///< the title of what is being read
    QTimer progressClock_;
    std::atomic<double> progress_ = 0;
    Worker reader_; ///< last, so that its thread ends before the rest is destroyed
};

} // namespace downhill
