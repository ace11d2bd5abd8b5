#include "core/scene/terrain.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "widgets/surface3d/renderer.h"

namespace downhill::test {

class RendererTest : public QObject {
    Q_OBJECT

    struct Shot {
        Shot(const QString& formula, const Camera& camera)
            : relief(reliefOf(formula)),
              projection(camera, QRectF(0, 0, 600, 500)),
              image(600, 500, QImage::Format_RGB32) {
            image.fill(Qt::white);
            renderer.render(image, relief, {}, projection, 3);
        }

        static Relief reliefOf(const QString& formula) {
            Scene scene = formulaScene(formula, {1, 1}, 1);
            scene.surface.region = Region{{-1, 1}, {-1, 1}};
            const auto surface =
                std::make_shared<const Surface>(computeSurface(terrainOf(scene, vectorOf({1, 1})), 128, 128));
            return {surface, HeightScale(surface->range, false)};
        }

        Spot onGround(double x, double y) const { return {x, y, relief.under({x, y}).height}; }

        Relief relief;
        Projection projection;
        QImage image;
        Renderer renderer;
    };

private slots:
    void aHillHidesWhatLiesBehindIt() {
        const Shot shot("exp(-8*(x^2+y^2))", {0, 12, 1});
        QVERIFY(!shot.renderer.hides(shot.onGround(0.5, 0.1)));
        QVERIFY(!shot.renderer.hides(shot.onGround(0.5, 0.42)));
        QVERIFY(shot.renderer.hides(shot.onGround(0.5, 0.8)));
        QVERIFY(!shot.renderer.hides(shot.onGround(0.05, 0.8)));
        QVERIFY(!shot.renderer.hides({0.5, 0.8, 1.2}));
    }

    void pickingFindsThePointThatWasDrawn() {
        for (const Camera camera : {Camera{32, 60, 1}, Camera{-135, 45, 1}, Camera{90, 90, 1}}) {
            const Shot shot("x + y^2", camera);
            const auto picked = shot.renderer.pick(shot.projection(shot.onGround(0.3, 0.6)));
            QVERIFY(picked);
            COMPARE_NEAR(picked->x, 0.3, 0.01);
            COMPARE_NEAR(picked->y, 0.6, 0.01);
            QVERIFY(!shot.renderer.pick({1, 1}));
        }
    }

    void theGroundHasNoGapsAndSmoothEdges() {
        const Shot shot("1 + 0*x*y", {32, 40, 1});
        int blended = 0;
        const QRgb inside = shot.image.pixel(shot.projection(shot.onGround(0.5, 0.5)).toPoint());
        for (int row = 0; row < shot.image.height(); ++row)
            blended +=
                shot.image.pixel(260, row) != inside && shot.image.pixel(260, row) != QColor(Qt::white).rgb()
                    ? 1
                    : 0;
        QVERIFY(inside != QColor(Qt::white).rgb());
        QVERIFY(blended >= 1 && blended <= 4);
    }

    void undefinedGroundIsAHole() {
        const Shot shot("sqrt(x^2 + y^2 - 0.25)", {20, 85, 1});
        QVERIFY(!shot.renderer.pick(shot.projection({0.5, 0.5, 0})));
        QVERIFY(shot.renderer.pick(shot.projection(shot.onGround(0.9, 0.5))));
    }

    /// Three terraces with gaps between them. The far one is seen under the high one in the middle.
    void groundBehindAHoleIsDrawn() {
        const Shot between(
            "0*sqrt((y^2 - 0.25)^2 - 0.01) + 0*x + 1/(1 + (2*y)^40) + 0.3/(1 + exp(-40*(y - 0.5)))",
            {0, 8, 1});
        const auto picked = between.renderer.pick(between.projection(between.onGround(0.5, 0.92)));
        QVERIFY(picked);
        COMPARE_NEAR(picked->y, 0.92, 0.03);
    }

    void groundAboveTheBoxIsCutOffAndNotFlattened() {
        const Relief whole = Shot::reliefOf("x^2 + y^2");
        const Relief cut(whole.surface(), HeightScale({0, 0.5}, false));
        const Projection projection({0, 90, 1}, QRectF(0, 0, 300, 300));
        QImage image(300, 300, QImage::Format_RGB32);
        Renderer renderer;
        renderer.render(image, cut, {}, projection, 1);
        QVERIFY(renderer.pick(projection({0.83, 0.5, 0})));
        QVERIFY(!renderer.pick(projection({0.88, 0.5, 0})));
    }

    void aRowOfSamplesAgreesWithSinglePoints() {
        const Relief relief = Shot::reliefOf("sin(4*x) + x*y^2");
        for (const int count : {1, 50, 700}) {
            std::vector<Relief::Node> row(count);
            relief.sampleRow(0.25F, row);
            for (int i = 0; i < count; ++i) {
                const Relief::Node node = relief.under({(i + 0.5) / count, 0.25});
                COMPARE_NEAR(row[i].height, node.height, 1e-5);
                COMPARE_NEAR(row[i].slopeY, node.slopeY, 1e-4);
            }
        }
    }

    void aLogarithmicScaleCopesWithZeroAndNegativeHeights() {
        for (const Interval losses : {Interval{0, 5}, Interval{-3, 2}, Interval{1e-8, 1}}) {
            const HeightScale scale(losses, true);
            COMPARE_NEAR(scale(losses.from), 0, 1e-9);
            COMPARE_NEAR(scale(losses.to), 1, 1e-9);
            QVERIFY(scale(losses.at(0.01)) > 0.5);
        }
    }
};

DOWNHILL_TEST(RendererTest);

} // namespace downhill::test

#include "renderer_test.moc"
