#include "core/support/input_error.h"
#include "core/support/limits.h"
#include "core/support/text_file.h"
#include "tests/support/registry.h"
#include "tests/support/text_files.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace downhill {

class TextFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileWith(const QByteArray& bytes) {
        QFile file(folder_.filePath("текст.txt"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write a temporary file");
        return file.fileName();
    }

    static QString refusal(const QString& path, const QString& encoding = {}) {
        try {
            test::readTextFile(path, encoding);
        } catch (const InputError& error) {
            return error.message();
        }
        return {};
    }

private Q_SLOTS:
    void detectsEncoding_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& text) {
            QTest::newRow(name) << bytes << text;
        };
        const auto marked = [](QStringConverter::Encoding encoding, const QString& text) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        };
        const QString fruit = "масса,сорт\n5,груша\n7,яблоко\n";
        row("ASCII", "x,y\r\n1,2\r\n", "x,y\r\n1,2\r\n");
        row("UTF-8", fruit.toUtf8(), fruit);
        row("UTF-8 with a mark", marked(QStringConverter::Utf8, fruit), fruit);
        row("UTF-16LE", marked(QStringConverter::Utf16LE, fruit), fruit);
        row("UTF-16BE", marked(QStringConverter::Utf16BE, fruit), fruit);
        row("Windows-1251",
            "\xEC\xE0\xF1\xF1\xE0,\xF1\xEE\xF0\xF2\n5,\xE3\xF0\xF3\xF8\xE0\n7,\xFF\xE1\xEB\xEE\xEA\xEE\n",
            fruit);
        row("Windows-1252", "the price in \x80 of the caf\xE9 on the corner",
            "the price in € of the café on the corner");
        const QString english = "The rate η and the error of the network at the end of the training";
        row("one Greek letter among English", english.toUtf8(), english);
        const QString late = QString("and then the end\n").repeated(20'000) + "é";
        row("an accent far from the start", late.toUtf8(), late);
        const QString lengthy = "x" + fruit.repeated(5'000);
        row("longer than the buffers", lengthy.toUtf8(), lengthy);
        row("UTF-16 longer than the buffers", marked(QStringConverter::Utf16LE, lengthy), lengthy);
    }

    void detectsEncoding() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, text);
        QCOMPARE(test::readTextFile(fileWith(bytes)), text);
    }

    void saysWhenTheEncodingIsAGuess() {
        QVERIFY(!decodeTextFile(fileWith("масса,сорт\n")).isGuess);
        QVERIFY(!decodeTextFile(fileWith("the mass and the kind\n")).isGuess);
        // ICU's first answer to this is Hebrew.
        const QString path = fileWith("\xC4\xEE\xF5\xEE\xE4;\xCA\xF3\xEF\xE8\xEB\n" +
                                      QByteArray("2,9;\xE4\xE0\n47,3;\xED\xE5\xF2\n").repeated(10));
        const DecodedText text = decodeTextFile(path);
        QVERIFY(text.isGuess);
        QCOMPARE(text.encoding, "windows-1251");
        QVERIFY(!decodeTextFile(path, "windows-1251").isGuess);
    }

    void offersTheTellingLineInLikelyEncodings() {
        const QList<DecodedText> samples =
            sampleInLikelyEncodings(fileWith("x;y\r\n1;\xE0\xE9\r\n2;b\r\n"), "windows-1252");
        QCOMPARE(samples.at(0).utf8, "1;àé");
        QCOMPARE(samples.at(1).utf8, "1;ай");
        QCOMPARE(samples.at(1).encoding, "windows-1251");
        QVERIFY(sampleInLikelyEncodings(fileWith("x;ай\n"), {}).isEmpty());
        QVERIFY(sampleInLikelyEncodings(fileWith("x;y\n"), {}).isEmpty());
    }

    void obeysNamedEncoding() {
        const QString path = fileWith("\xE0\xE9");
        QCOMPARE(test::readTextFile(path, "windows-1251"), "ай");
        QCOMPARE(test::readTextFile(path, "windows-1252"), "àé");
        QCOMPARE(decodeTextFile(path, "cp1251").encoding, "cp1251");
    }

    void refusesBytesOutsideTheEncoding() {
        QVERIFY(refusal(fileWith("a\nb\xFF\n"), "UTF-8").startsWith("Line 2 is not valid UTF-8"));
        QVERIFY(refusal(fileWith("a"), "runic").startsWith("Unknown encoding “runic”"));
    }

    void refusesWhatIsNoTextFile() {
        QCOMPARE(refusal(folder_.filePath("absent")), "There is no such file.");
        QCOMPARE(refusal(folder_.path()), "This is a folder, not a file.");
        QCOMPARE(refusal(fileWith({})), "The file is empty.");
        const QString huge = fileWith("1");
        QVERIFY(QFile::resize(huge, limits::fileBytes + 1));
        QCOMPARE(refusal(huge), "The file is larger than 256 MB.");
    }
};

DOWNHILL_TEST(TextFileTest);

} // namespace downhill

#include "text_file_test.moc"
