#include "app/export/backstage.h"
#include "app/export/figure.h"
#include "app/export/gif.h"
#include "app/export/picture_preview.h"
#include "core/scene/starter.h"
#include "tests/app/driver.h"
#include "tests/app/screen_text.h"
#include "tests/app/text_faults.h"
#include "tests/support/registry.h"
#include "widgets/views/ground/ground_view.h"
#include "widgets/views/plot.h"

#include <QAbstractButton>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSlider>

namespace downhill::test {

class FigureTest : public QObject {
    Q_OBJECT

    static Scene exampleAt(const QString& name, StepCount step) {
        Scene scene = loadScene(":/examples/" + name + ".downhill");
        scene.position = {step, 0};
        scene.display.unit = Unit::Step;
        return scene;
    }

    static Scene sceneFor(ViewId view) {
        using enum ViewId;
        switch (view) {
        case Pictures:
        case Misread:
        case Why: return exampleAt("4-data/5-digits", 2);
        case Letters: return exampleAt("4-data/6-letters", 2);
        case Hidden: return exampleAt("3-networks/4-hidden-space", 5);
        case Sum: return exampleAt("3-networks/5-sum-of-neurons", 5);
        case Mistakes:
        case Steps: return exampleAt("1-rules/1-perceptron", 30);
        case Surface:
        case Top: return exampleAt("2-landscapes/1-ravine", 5);
        case Table:
        case Answer:
        case Score: return exampleAt("4-data/1-irises", 5);
        default: return exampleAt("1-rules/7-xor", 5);
        }
    }

    static Moment momentOf(Scene scene, ViewId view) {
        scene.display.enlarged = view;
        Session session(std::move(scene));
        session.settle();
        return session.moment();
    }

    /// Does one of a film's things, and waits for it.
    static void await(const std::function<void(const Film::Then&)>& begin) {
        QEventLoop loop;
        begin([&loop] { loop.quit(); });
        loop.exec();
    }

    static std::unique_ptr<Film> filmOf(const Scene& scene, ViewId view, StepCount steps) {
        auto film = std::make_unique<Film>(FilmOrder{scene, {view, {640, 480}}, steps}, nullptr,
                                           [](const std::exception_ptr&) { qFatal("The film failed"); });
        await([&](const Film::Then& then) { film->prepare([](double) {}, then); });
        return film;
    }

    static const Picture& shown(Film& film, std::size_t shot) {
        await([&](const Film::Then& then) { film.seek(shot, then); });
        return film.picture();
    }

    static std::vector<QImage> throughGif(const std::vector<QImage>& frames, qsizetype* bytes = nullptr) {
        GifEncoder gif({frames.front(), frames.back()});
        for (const QImage& frame : frames)
            gif.add(frame, 4);
        QByteArray file = gif.finish();
        if (bytes)
            *bytes = file.size();
        QBuffer buffer(&file);
        QImageReader reader(&buffer);
        std::vector<QImage> read;
        while (read.size() < frames.size() && reader.loopCount() == -1)
            read.push_back(reader.read().convertToFormat(QImage::Format_RGB32));
        return read;
    }

    /// A band is an error that does not cancel among neighbours: the root mean square, in levels of 255, of
    /// the errors of the means of 4×4 pixels.
    static double bandingOf(const QImage& got, const QImage& wanted) {
        double sum = 0;
        for (int block = 0; block < got.width() / 4 * (got.height() / 4); ++block)
            for (int (*channel)(QRgb) : std::initializer_list<int (*)(QRgb)>{qRed, qGreen, qBlue}) {
                const QPoint corner = 4 * QPoint(block % (got.width() / 4), block / (got.width() / 4));
                double miss = 0;
                for (int i = 0; i < 16; ++i) {
                    const QPoint pixel = corner + QPoint(i % 4, i / 4);
                    miss += (channel(got.pixel(pixel)) - channel(wanted.pixel(pixel))) / 16.0;
                }
                sum += miss * miss;
            }
        return std::sqrt(sum * 16 / (3.0 * got.width() * got.height()));
    }

private slots:
    void everyViewStandsAlone_data() {
        QTest::addColumn<ViewId>("view");
        for (const char* name : Names<ViewId>::all)
            QTest::newRow(name) << *fromName<ViewId>(name);
    }
    void everyViewStandsAlone() {
        QFETCH(ViewId, view);
        const Moment moment = momentOf(sceneFor(view), view);
        const Picture picture(moment, {view, {960, 540}, "A title", Medium::Slide});
        for (const QWidget* part : picture.subject().findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<const QAbstractButton*>(part) ||
                                   qobject_cast<const QAbstractSlider*>(part) ||
                                   qobject_cast<const QComboBox*>(part);
            QVERIFY2(!isControl || !part->isVisible() || part->inherits("QTableCornerButton"),
                     part->metaObject()->className());
            if (const auto* plot = qobject_cast<const Plot*>(part); plot && plot->isVisible())
                QVERIFY(!plot->map().x.label.isEmpty() &&
                        (!plot->map().y.label.isEmpty() || view == ViewId::Activation));
        }
        const QString text = paintedText(picture.subject()).join(' ');
        static const QRegularExpression hint("\\b(click|drag|select|point at|draw)\\b",
                                             QRegularExpression::CaseInsensitiveOption);
        QVERIFY2(text.size() > 20 && !text.contains(hint), qPrintable(text));
        QCOMPARE(faultsInText(picture.subject()), QStringList());
        QVERIFY(!picture.figure()->overflows());
    }

    void theSurfaceGetsAKeyAndALegend() {
        const Picture picture(momentOf(sceneFor(ViewId::Surface), ViewId::Surface),
                              {ViewId::Surface, {800, 600}});
        QStringList words;
        for (const PaintedText& piece : textPaintedBy(picture.subject()))
            words << piece.text;
        for (const char* word : {"start", "steps taken", "steps to come", "J", "20"})
            QVERIFY2(words.contains(word), qPrintable(words.join('|')));
    }

    void aSmallSurfaceHasAScaleAlongEachAxis() {
        const Scene scene = sceneWith(R"("formula": {"expression": "x^2 + y^2", "start": {"x": 101, "y": 1}},
            "surface": {"x": {"parameter": "x", "from": 95.5, "to": 104.5},
                        "y": {"parameter": "y", "from": -2, "to": 2}})");
        const Picture picture(momentOf(scene, ViewId::Surface), {ViewId::Surface, {400, 300}});
        const QStringList words = paintedText(picture.subject());
        QVERIFY2(std::ranges::count_if(
                     words, [](const QString& word) { return std::abs(word.toInt() - 100) < 5; }) > 1,
                 qPrintable(words.join('|')));
    }

    void theLegendTellsTheNeuronsMapsFromTheWeights() {
        for (const bool withMaps : {true, false}) {
            Scene scene = exampleAt("3-networks/5-sum-of-neurons", 5);
            scene.display.neuronMaps = withMaps;
            const Picture picture(momentOf(scene, ViewId::Network), {ViewId::Network, {800, 600}});
            const QString text = paintedText(picture.subject()).join(' ');
            QVERIFY(text.contains("positive weight"));
            QCOMPARE(text.contains("high signal"), withMaps);
        }
    }

    void aCaptionExplainsVioletOnlyIfThereIsAny() {
        for (const bool isAsked : {true, false}) {
            Scene scene = exampleAt("1-rules/7-xor", 0);
            scene.display.unit = Unit::Phase;
            scene.position.phase = 4; // the output's δ
            if (isAsked)
                scene.practice = Practice{.topics = {Topic::Delta}};
            const Picture picture(momentOf(scene, ViewId::Network), {ViewId::Network, {360, 260}});
            QCOMPARE(paintedText(picture.subject()).join(' ').contains("violet"), !isAsked);
        }
    }

    void filesCarryTheSizeOnPaper() {
        const Picture picture(momentOf(bowl(0.4), ViewId::Error),
                              {ViewId::Error, {1000, 750}, "$J$ from $5 to $6 <b>", Medium::Paper, 127});
        COMPARE_NEAR(picture.labelPoints(), 9, 1e-9);
        COMPARE_NEAR(picture.titlePoints(), 12, 1e-9);
        QCOMPARE(picture.subject().width(), 480); // 360 points, at 9 of them to a label's 12 pixels
        QCOMPARE(QImage::fromData(picture.file(PictureFormat::Png)).dotsPerMeterX(), 7874);
        const QByteArray svg = picture.file(PictureFormat::Svg);
        QVERIFY(svg.contains(R"(width="127mm" height="95.25mm" viewBox="0 0 480 360")"));
        QVERIFY(svg.contains("<title>J from $5 to $6 &lt;b&gt;</title>"));
        QVERIFY(QString::fromLatin1(picture.file(PictureFormat::Pdf))
                    .contains(QRegularExpression(R"(/MediaBox \[0 0 360(\.0*)? 270\b)")));
    }

    void typeThatCannotFitIsOwnedUpTo() {
        const Picture picture(momentOf(bowl(0.4), ViewId::Error),
                              {ViewId::Error, {1000, 750}, {}, Medium::Paper, 40});
        QVERIFY(picture.typeFallsShort());
        COMPARE_NEAR(picture.labelPoints(), 12 * 40 / 25.4 * 72 / 280, 1e-9);
    }

    void aTinyPictureIsWhole() {
        const Moment moment = momentOf(bowl(0.4), ViewId::Top);
        const QImage tiny = Picture(moment, {ViewId::Top, {140, 100}}).image();
        const QImage twice = Picture(moment, {ViewId::Top, {280, 200}}).image();
        QCOMPARE(tiny, twice.scaled(tiny.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    void aDarkWindowGivesTheSameLightFigure() {
        const auto restore = qScopeGuard([] { applyTheme(Look::Light); });
        std::map<ViewId, Moment> moments;
        std::map<ViewId, QImage> light;
        for (const ViewId view : {ViewId::Top, ViewId::Data, ViewId::Table, ViewId::Code, ViewId::Answer,
                                  ViewId::Why, ViewId::Step}) {
            moments[view] = momentOf(sceneFor(view), view);
            light[view] = Picture(moments[view], {view, {700, 500}}).image();
        }
        applyTheme(Look::Dark);
        for (const auto& [view, moment] : moments) {
            const Picture picture(moment, {view, {700, 500}});
            QCoreApplication::processEvents();
            QVERIFY2(picture.image() == light[view], qPrintable(nameOf(view)));
        }
        QVERIFY(theme().dark);
        QCOMPARE(Picture(moments[ViewId::Data], {.view = ViewId::Data, .size = {700, 500}, .dark = true})
                     .image()
                     .pixelColor(0, 0),
                 theme().card);
    }

    void thePreviewIsThePictureThatComes() {
        Driver user(bowl(0.4), {1366, 740});
        user.press(Qt::Key_Right, 3);
        user.trigger("export-picture");
        user.find<QLineEdit>("pictureTitle")->setText("Descent");
        user.choose("pictureMedium", "For a paper");
        user.type("pictureMillimetres", "127");
        const auto* preview = user.find<PicturePreview>("picturePreview");
        QTRY_VERIFY(!preview->image().isNull());
        QCOMPARE(user.text("pictureFacts"),
                 "At 127 × 87.4 mm, the labels are 9 pt and the title is 12 pt. 378 dots to the inch.");
        const QImage small = preview->image();
        user.click("copyPicture");
        const QImage copied = QGuiApplication::clipboard()->image();
        QCOMPARE(copied.size(), QSize(1890, 1300));
        const QImage shrunk = copied.scaled(small.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY2(bandingOf(small, shrunk) < 6, qPrintable(QString::number(bandingOf(small, shrunk))));
    }

    void anAnimationIsPreviewedFrameByFrame() {
        Driver user(bowl(0.4), {1366, 740});
        user.press(Qt::Key_Right, 3);
        user.trigger("export-picture");
        user.choose("pictureFormat", "GIF, the run in motion");
        const auto* preview = user.find<PicturePreview>("picturePreview");
        QTRY_VERIFY_WITH_TIMEOUT(!preview->image().isNull(), 60'000);
        QVERIFY(user.text("pictureFacts").startsWith(QString::number(shotsOf(user.scene(), 3, true).size())));
        const QImage last = preview->image();
        user.find<QSlider>("pictureFrame")->setValue(0);
        QTRY_VERIFY_WITH_TIMEOUT(!preview->image().isNull(), 60'000);
        QVERIFY(preview->image() != last);
    }

    void betweenStepsTheHeadingHasBothAndTheAxesHoldStill() {
        const auto film = filmOf(formulaScene("x^2+y^2", {2, 1}, 0.25), ViewId::Top, 2);
        QVERIFY(film->shots()[1].share < 1);
        const QStringList words = paintedText(shown(*film, 1).subject());
        QVERIFY2(words.join("").contains("Step 0 → 1") && words.join("").contains("J = 5.0000 → 1.2500"),
                 qPrintable(words.join('|')));

        const auto errors = filmOf(bowl(0.01), ViewId::Error, 300);
        const PlotMap first = shown(*errors, 0).subject().findChild<Plot*>()->map();
        for (const std::size_t shot : {std::size_t{9}, errors->shots().size() - 1}) {
            const PlotMap now = shown(*errors, shot).subject().findChild<Plot*>()->map();
            QVERIFY(now.area == first.area && now.x == first.x && now.y == first.y);
        }
    }

    void aSliceKeepsItsRegionAndItsHeights() {
        const auto film = filmOf(sceneFor(ViewId::Network), ViewId::Surface, 300);
        const auto frameAt = [&](std::size_t shot) {
            const Relief* relief = shown(*film, shot).subject().findChild<GroundView*>()->relief();
            return std::pair(relief->terrain().region, relief->scale().losses());
        };
        QVERIFY(frameAt(0) == frameAt(30));
        QVERIFY(frameAt(0) == frameAt(film->shots().size() - 1));
    }

    void tabLeadsToNothingBackstageEvenBeforeTheFirstFrame() {
        QWidget dialog;
        const Backstage backstage(starterScene(), &dialog);
        const QList<QWidget*> parts = backstage.findChildren<QWidget*>();
        QVERIFY(!parts.isEmpty());
        QCOMPARE(std::ranges::count(parts, Qt::NoFocus, &QWidget::focusPolicy), parts.size());
    }

    void fewColoursComeBackExactly() {
        std::vector<QImage> frames(3, QImage(40, 30, QImage::Format_RGB32));
        for (QImage& frame : frames)
            frame.fill(0xFFFEFDFC);
        frames[0].setPixel(3, 4, 0xFFE31C85);
        QVERIFY(throughGif(frames) == frames);
    }

    void shadingHasNoBandsAndDoesNotFlicker_data() {
        QTest::addColumn<ViewId>("view");
        QTest::addColumn<double>("mostBanding");
        QTest::addColumn<int>("mostKilobytes");
        QTest::newRow("surface") << ViewId::Surface << 0.55 << 75;
        QTest::newRow("top") << ViewId::Top << 0.35 << 100;
        QTest::newRow("data") << ViewId::Data << 0.1 << 260;
    }
    void shadingHasNoBandsAndDoesNotFlicker() {
        QFETCH(ViewId, view);
        QFETCH(double, mostBanding);
        QFETCH(int, mostKilobytes);
        const auto film = filmOf(
            view == ViewId::Data ? sceneFor(view) : exampleAt("2-landscapes/6-himmelblau", 0), view, 30);
        std::vector<QImage> frames;
        for (std::size_t shot = 20; shot < 30; ++shot)
            frames.push_back(shown(*film, shot).image());
        qsizetype bytes = 0;
        const std::vector<QImage> read = throughGif(frames, &bytes);
        const double banding = bandingOf(read[5], frames[5]);
        qInfo("banding %.2f, %d kB", banding, static_cast<int>(bytes / 1000));
        QVERIFY(banding < mostBanding && bytes < 1000 * mostKilobytes);
        QCOMPARE(read[5].pixel(0, 0), theme().card.rgb());
        for (int y = 0; y < frames[0].height(); ++y)
            for (int x = 0; x < frames[0].width(); ++x)
                if (frames[4].pixel(x, y) == frames[5].pixel(x, y) &&
                    read[4].pixel(x, y) != read[5].pixel(x, y))
                    QFAIL("A pixel that stands still flickers");
    }
};

DOWNHILL_TEST(FigureTest);

} // namespace downhill::test

#include "figure_test.moc"
