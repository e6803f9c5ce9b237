#include "model/trace/light_tree.h"
#include "model/trace/path_tracer.h"
#include "model/trace/sampler.h"
#include "tests/trace/panels.h"
#include "viewport/gl/headless_context.h"

#include <QTest>

#include <set>

using namespace chiaro;
using namespace chiaro::test;

namespace {

QImage traced(const Scene& scene, QSize size, int samples)
{
    PathTracer tracer(TraceInputs(scene), scene.cameras.front(), size);
    tracer.advanceTo(samples);
    return tracer.picture();
}

/// Summed over the pixels, as a share of the sum of `expected`.
double errorOf(const QImage& picture, const QImage& expected)
{
    double error = 0;
    double whole = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            error += glm::distance(linearAt(picture, x, y), linearAt(expected, x, y));
            whole += glm::length(linearAt(expected, x, y));
        }
    }
    return error / whole;
}

void checkNear(const glm::dvec3& got, const glm::dvec3& expected, double share)
{
    for (int channel = 0; channel < 3; ++channel)
        QVERIFY2(std::abs(got[channel] / expected[channel] - 1) <= share,
                 qPrintable(QString("%1, not %2").arg(got[channel]).arg(expected[channel])));
}

Material matte(const glm::vec3& color)
{
    return {color, color, glm::vec3(0), 1};
}

} // namespace

class TracerTest : public QObject {
    Q_OBJECT

private slots:
    void samplesFillEveryCell()
    {
        std::set<int> cells;
        for (unsigned sample = 0; sample < 256; ++sample) {
            Sampler sampler(7, 11, sample);
            sampler.number();
            const glm::ivec2 cell = 16.0f * sampler.pair();
            cells.insert(16 * cell.y + cell.x);
        }
        QCOMPARE(cells.size(), 256);
    }

    void everyLightThatArrivesCountsOnceOnAverage()
    {
        Dice dice(5);
        Scene scene;
        for (int i = 0; i < 300; ++i) {
            Light light = randomLight(dice);
            // A bank of spots that point the same way, so that whole branches face away.
            if (i < 100)
                light = lightAt(LightType::Spot, light.position + glm::vec3(0, 5, 0), light.position);
            scene.lights.push_back(light);
        }
        const ResolvedLights resolved = resolveLights(scene);
        std::vector<LightTree::Entry> lamps;
        for (const std::optional<ResolvedLight>& light : resolved)
            lamps.push_back({light.value()});
        const LightTree tree(resolved);
        for (int trial = 0; trial < 40; ++trial) {
            const glm::vec3 point = dice.within(glm::vec3(-9), glm::vec3(9));
            const glm::vec3 normal = fibonacciDirection(dice.below(99), 99);
            const auto arriving = [&](std::span<const LightTree::Entry> some) {
                double sum = 0;
                for (const ResolvedLight& lamp : some) {
                    const glsl::Incidence incidence = lamp.shape.incidenceAt(point);
                    sum +=
                        lamp.colors[diffuseTerm].g * incidence.strength * std::max(glm::dot(normal, incidence.l), 0.0f);
                }
                return sum;
            };
            constexpr int draws = 8000;
            std::vector<LightTree::Pick> picks;
            for (int draw = 0; draw < draws; ++draw)
                tree.pick(point, normal, 1 + trial % 4, (float(draw) + 0.5f) / draws, picks);
            double estimate = 0;
            for (const LightTree::Pick& pick : picks)
                estimate += pick.weight * arriving(pick.lights) / draws;
            QVERIFY(std::abs(estimate - arriving(lamps)) <= 0.01 * arriving(lamps));
        }
    }

    /// Under an even sky, white objects vanish however they shade each other.
    void whiteFurnace()
    {
        Dice dice(2);
        Scene scene = yard(dice, 0);
        for (Object& object : scene.objects)
            object.material = matte(glm::vec3(1));
        scene.look.background = {0.25f, 0.5f, 1};
        scene.look.bounces = 1000;
        checkNear(meanOf(traced(scene, {48, 32}, 16)), scene.look.background, 0.001);
    }

    void convexShapeShowsItsAlbedoUnderTheSky()
    {
        Scene scene;
        scene.objects = {shapeAt(Shape::Sphere, {900, 0, 0}, {2, 2, 2})};
        scene.objects[0].material = matte({0.2f, 0.5f, 0.9f});
        scene.cameras = {{"", {900, 0, 3}, {900, 0, 0}, 20}};
        scene.look.background = glm::vec3(2);
        checkNear(meanOf(traced(scene, {16, 16}, 16)), {0.4, 1, 1.8}, 0.002);
    }

    /// Inside a glowing box, or a ball with a light at its centre, each bounce adds one term of a geometric series.
    void bouncesAddUpInAClosedRoom()
    {
        const glm::vec3 albedo(0.3f, 0.5f, 0.8f);
        Scene ball;
        ball.objects = {shapeAt(Shape::Sphere, {0, 0, 0}, {2, 2, 2})};
        ball.objects[0].material = matte(albedo);
        ball.cameras = {{"", {0.2f, 0, 0}, {1, 0, 1}, 90}};
        ball.look.background = glm::vec3(100);
        Scene box = ball;
        Light& light = ball.lights.emplace_back();
        light.linear = light.quadratic = 0;

        box.objects[0].shape = Shape::Cube;
        Model glowing = modelOf(box.objects[0]);
        glowing.materials = {plainMaterial(matte(albedo))};
        glowing.materials[0].emissive = albedo;
        box.objects = {panelOf({}, {0, 0, 0})};
        box.objects[0].source.loaded = std::make_shared<const Model>(glowing);

        for (Scene scene : {ball, box}) {
            for (const int bounces : {0, 1, 2, 40}) {
                scene.look.bounces = bounces;
                const glm::vec3 series = albedo * (1.0f - glm::pow(albedo, glm::vec3(bounces + 1))) / (1.0f - albedo);
                checkNear(meanOf(traced(scene, {32, 32}, 32)), series, 0.01);
            }
        }
    }

    void withoutBouncesEqualsTheRasteriserWithoutAmbient_data()
    {
        QTest::addColumn<int>("lights");
        QTest::addColumn<int>("shading");
        QTest::addColumn<bool>("shadows");
        QTest::addColumn<int>("samples");
        QTest::newRow("phong") << 6 << int(ShadingModel::Phong) << true << 16;
        QTest::newRow("pbr") << 6 << int(ShadingModel::Pbr) << true << 16;
        QTest::newRow("many, with shadows") << 30 << int(ShadingModel::BlinnPhong) << true << 64;
        QTest::newRow("a thousand") << 1000 << int(ShadingModel::Phong) << false << 64;
    }

    void withoutBouncesEqualsTheRasteriserWithoutAmbient()
    {
        QFETCH(int, lights);
        QFETCH(int, shading);
        QFETCH(bool, shadows);
        QFETCH(int, samples);
        Dice dice(4);
        Scene scene = yard(dice, lights);
        scene.look.shading = ShadingModel(shading);
        scene.look.shadows = shadows;
        scene.look.bounces = 0;
        const QSize size(96, 64);
        const QImage picture = traced(scene, size, samples);
        for (Light& light : scene.lights)
            light.ambient = glm::vec3(0);
        const QImage expected = renderStill(scene, {scene.cameras.front(), size, StillFormat::Linear}).front();
        checkNear(meanOf(picture), meanOf(expected), 0.005);
        QVERIFY2(errorOf(picture, expected) < 0.025, qPrintable(QString::number(errorOf(picture, expected))));
    }

    void blendedSurfacesLetTheirShareThrough()
    {
        ModelMaterial glass = plainMaterial(matte(glm::vec3(0)));
        glass.alphaMode = AlphaMode::Blend;
        glass.opacity = 0.25f;
        Scene scene;
        scene.objects = {panelOf(glass, {0, 0, 0}), panelOf(glass, {0, 0.1f, 0})};
        scene.cameras = {{"", {0, 1, 0.1f}, {0, 0, 0}, 30}};
        scene.look.background = glm::vec3(1);
        checkNear(meanOf(traced(scene, {16, 16}, 64)), glm::dvec3(0.75 * 0.75), 0.01);
    }

    void pictureDependsOnlyOnTheSeed()
    {
        Dice dice(6);
        Scene scene = yard(dice, 40);
        const QSize size(70, 50);
        const QImage expected = traced(scene, size, 24);
        for (const int threads : {1, 5}) {
            PathTracer tracer(TraceInputs(scene), scene.cameras.front(), size);
            tracer.setThreadCount(threads);
            tracer.advanceTo(3);
            const auto cancelOnceBegun = [](float fraction) {
                if (fraction > 0)
                    throw Cancelled();
            };
            // Far too many to finish, so it must stop when told to.
            PathTracer endless(TraceInputs(scene), scene.cameras.front(), size);
            QVERIFY_THROWS_EXCEPTION(Cancelled, endless.advanceTo(10'000'000, cancelOnceBegun));
            try {
                tracer.advanceTo(24, cancelOnceBegun);
            } catch (const Cancelled&) {
                tracer.advanceTo(24);
            }
            QCOMPARE(tracer.samples(), 24);
            QCOMPARE(largestDifference(tracer.picture(), expected), 0);
        }
        scene.look.seed = 1;
        QVERIFY(largestDifference(traced(scene, size, 24), expected) > 0);
    }

    void stillsShowTheReferenceThroughTheDisplay()
    {
        Dice dice(7);
        Scene scene = yard(dice, 3);
        scene.look.renderer = RendererKind::Reference;
        scene.look.samples = 2;
        scene.look.exposure = 1;
        scene.look.toneMap = ToneMap::Reinhard;
        const QSize size(7, 2100); // more than the renderer displays in one piece
        const QImage linear = renderStill(scene, {scene.cameras.front(), size, StillFormat::Linear}).front();
        QCOMPARE(largestDifference(linear, traced(scene, size, 2)), 0);
        const QImage shown = renderStill(scene, {scene.cameras.front(), size}).front();
        for (int y = 0; y < size.height(); y += 7) {
            const double exposed = 2 * linearAt(linear, y % 5, y).g;
            const double mapped = exposed / (1 + exposed);
            const double encoded = mapped < 0.0031308 ? 12.92 * mapped : 1.055 * std::pow(mapped, 1 / 2.4) - 0.055;
            QVERIFY(std::abs(shown.pixelColor(y % 5, y).green() - 255 * encoded) < 0.6);
        }
    }

private:
    HeadlessContext m_context;
};

QTEST_GUILESS_MAIN(TracerTest)
#include "tracer_test.moc"
