#include "model/base/error.h"
#include "model/fit/display_curve.h"
#include "model/fit/least_squares.h"
#include "model/fit/solve.h"
#include "model/fit/verdict.h"
#include "model/rays/ray_scene.h"
#include "tests/render/pictures.h"
#include "viewport/gl/headless_context.h"

#include <QPainter>
#include <QTest>

#include <numeric>

using namespace chiaro;
using namespace chiaro::test;

namespace {

/// The yard under a grid of point and spot lights whose pools overlap.
Scene litYard(int lightsPerSide)
{
    Dice dice(3);
    Scene scene = yard(dice, 0);
    scene.cameras = {{"", {0, 11, 9}, {0, 0, 0.5f}, 50}};
    for (int i = 0; i < lightsPerSide * lightsPerSide; ++i) {
        const glm::vec2 place =
            glm::vec2(i % lightsPerSide, i / lightsPerSide) / float(lightsPerSide - 1) * 9.0f - 4.5f;
        Light light = lightAt(i % 3 == 0 ? LightType::Spot : LightType::Point, {place.x, 2.8f, place.y},
                              {place.x + 0.5f, 0, place.y});
        light.color = dice.within(glm::vec3(0.5f), glm::vec3(1));
        light.intensity = dice.between(8, 16) / float(lightsPerSide * lightsPerSide);
        light.quadratic = 0.4f;
        light.outerAngle = 50;
        scene.lights.push_back(light);
    }
    return scene;
}

Solution solvedFor(const Scene& scene, const QImage& picture, SolveFor what)
{
    return solveLights(scene, RayScene(scene.objects), {scene.cameras.front(), picture.size()}, targetPixelsOf(picture),
                       what);
}

/// As a fraction of each channel of each light's colour times intensity.
float worstError(const std::vector<Light>& got, const std::vector<Light>& wanted)
{
    float worst = 0;
    for (std::size_t i = 0; i < got.size(); ++i)
        for (int channel = 0; channel < 3; ++channel)
            worst = std::max(worst, std::abs(got[i].color[channel] * got[i].intensity /
                                                 (wanted[i].color[channel] * wanted[i].intensity) -
                                             1));
    return worst;
}

Verdict verdictOf(const Scene& scene)
{
    return judgeAmbientModels(scene, RayScene(scene.objects), scene.cameras.front(), 1.5f);
}

/// A white floor seen from above, under two suns of 0.1 each and no ambient.
Scene twoSuns()
{
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {50, 1, 50})};
    scene.objects[0].material = Material{glm::vec3(1), glm::vec3(1), glm::vec3(0), 1};
    scene.lights.assign(2, {.name = {}, .type = LightType::Directional, .intensity = 0.1f, .ambient = glm::vec3(0)});
    scene.cameras = {{"", {0, 2, 0.1f}, {0, 0, 0}, 50}};
    return scene;
}

Solution pinned(const Scene& scene, QRgb color, SolveFor what = SolveFor::Intensities)
{
    return solveLights(scene, RayScene(scene.objects), {scene.cameras.front(), QSize(9, 9)}, {{{4, 4}, color}}, what);
}

constexpr QRgb halfOfWhite = 0xffbcbcbc; // 0.503 in linear light

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    /// At the minimum, the error's slope is 0 along each positive unknown and rises along the others.
    void leastSquaresMeetsTheConditionsOfAMinimum()
    {
        Dice dice(1);
        int zeros = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const int unknowns = 1 + dice.below(20);
            std::vector rows(1 + dice.below(400), std::vector<float>(unknowns + 1));
            LeastSquares problem(unknowns);
            for (std::vector<float>& row : rows) {
                std::ranges::generate(row, [&] { return dice.between(trial % 2 ? -1 : 0, 1); });
                problem.addRow(row);
            }
            const std::vector<double> x = problem.solveNonNegative(std::vector(unknowns, 1.0), 1e-8);
            std::vector<double> slope(unknowns);
            for (const std::vector<float>& row : rows)
                for (int i = 0; i < unknowns; ++i)
                    slope[i] += row[i] * std::inner_product(x.begin(), x.end(), row.begin(), -double(row.back()));
            for (int i = 0; i < unknowns; ++i) {
                QVERIFY(x[i] >= 0 && slope[i] > -1e-4 && (x[i] == 0 || slope[i] < 1e-4));
                zeros += x[i] == 0 ? 1 : 0;
            }
        }
        QVERIFY(zeros > 50);
    }

    void displayCurvesAreTheRenderersAndCanBeUndone()
    {
        Dice dice(2);
        QImage linear(200, 1, QImage::Format_RGBX32FPx4);
        auto* lights = reinterpret_cast<glm::vec4*>(linear.bits());
        std::generate_n(lights, linear.width(),
                        [&] { return glm::vec4(dice.color() * std::exp2(dice.between(-9, 2)), 1); });
        for (const ToneMap toneMap : {ToneMap::None, ToneMap::Reinhard, ToneMap::Aces, ToneMap::Neutral}) {
            const Look look{.exposure = 0.5f, .toneMap = toneMap};
            const QImage shown = displayedStill(linear, look);
            for (int x = 0; x < linear.width(); ++x) {
                const QRgb color = displayedColor(look, lights[x]);
                for (const QRgb other : {shown.pixel(x, 0), displayedColor(look, lightShownAs(look, color))})
                    for (int channel = 0; channel < 3; ++channel)
                        VERIFY_NEAR(levelsOf(other)[channel], levelsOf(color)[channel], 1);
            }
        }
    }

    void recoversAScrambledRigFromItsPicture_data()
    {
        QTest::addColumn<bool>("colors");
        QTest::addColumn<int>("toneMap");
        QTest::addColumn<float>("exposure");
        QTest::newRow("intensities") << false << int(ToneMap::None) << 0.0f;
        QTest::newRow("partly clipped") << false << int(ToneMap::None) << 1.0f;
        QTest::newRow("colours, tone mapped") << true << int(ToneMap::Aces) << 0.5f;
    }

    void recoversAScrambledRigFromItsPicture()
    {
        QFETCH(bool, colors);
        QFETCH(int, toneMap);
        QFETCH(float, exposure);
        Scene scene = litYard(4);
        scene.look.toneMap = ToneMap(toneMap);
        scene.look.exposure = exposure;
        const std::vector<Light> rig = scene.lights;
        const QImage picture = renderStill(scene, {scene.cameras.front(), {480, 320}}).front();
        Dice dice(9);
        for (Light& light : scene.lights) {
            light.intensity *= std::exp2(dice.between(-3, 3));
            if (colors)
                light.color = dice.color() * glm::vec3(1, dice.below(2), 1);
        }
        scene.lights[5].intensity = 0;
        const Solution solution = solvedFor(scene, picture, colors ? SolveFor::Colors : SolveFor::Intensities);
        qInfo("The worst light is off by %.2f%%", 100 * worstError(solution.lights, rig));
        QCOMPARE_LT(worstError(solution.lights, rig), 0.02f);
        QCOMPARE_LT(solution.rmsDeltaE, 1.0f);
        QCOMPARE_GT(solution.rmsDeltaEBefore, 5.0f);
    }

    void aLightThatHardlyShowsIsNotDrivenWild()
    {
        Scene scene = litYard(2);
        scene.lights.push_back({.name = "Faint", .position = {0, 0.3f, 4}, .intensity = 0.002f, .range = 0.6f});
        QImage picture = renderStill(scene, {scene.cameras.front(), {300, 200}}).front();
        QCOMPARE_LT(worstError(solvedFor(scene, picture, SolveFor::Intensities).lights, scene.lights), 0.05f);

        const QPointF spot = Projector(scene.cameras.front(), picture.size()).pixelOf({0, 0, 4}).value_or(QPointF());
        QPainter(&picture).fillRect(QRectF(spot - QPointF(50, 40), QSizeF(100, 80)), QColor(240, 240, 240));
        const Solution solution = solvedFor(scene, picture, SolveFor::Intensities);
        QCOMPARE_GT(solution.lights[2].intensity, 1.1f * scene.lights[2].intensity);
        QCOMPARE_LT(solution.lights.back().intensity, 2 * scene.lights.back().intensity);
    }

    void aRigThatIsFarTooDimIsBroughtUp()
    {
        Scene scene = litYard(2);
        const std::vector<Light> rig = scene.lights;
        const QImage picture = renderStill(scene, {scene.cameras.front(), {300, 200}}).front();
        for (Light& light : scene.lights)
            light.intensity = 1e-4f;
        QCOMPARE_LT(worstError(solvedFor(scene, picture, SolveFor::Intensities).lights, rig), 0.02f);
    }

    void solvesUnderTheReferenceRenderer()
    {
        Scene scene = litYard(2);
        scene.look.renderer = RendererKind::Reference;
        scene.look.background = glm::vec3(0.1f);
        scene.look.samples = 32;
        const std::vector<Light> rig = scene.lights;
        const QImage picture = renderStill(scene, {scene.cameras.front(), {192, 128}}).front();
        scene.lights[0].intensity *= 3;
        scene.lights[3].intensity /= 2;
        QCOMPARE_LT(worstError(solvedFor(scene, picture, SolveFor::Intensities).lights, rig), 0.05f);
    }

    void aPinChangesNoMoreThanItNeeds()
    {
        Scene scene = twoSuns();
        Light unseen = scene.lights[0];
        unseen.direction = {0, 1, 0};
        scene.lights.push_back(unseen);
        Solution solution = pinned(scene, halfOfWhite);
        VERIFY_NEAR(solution.lights[0].intensity, 0.2515f, 0.001f);
        VERIFY_NEAR(solution.lights[1].intensity, 0.2515f, 0.001f);
        QVERIFY(solution.lights[2] == unseen);
        QCOMPARE(solution.reached.front(), halfOfWhite);

        scene.lights[0].locked = true;
        scene.lights[1].group = "Half";
        scene.groups = {{.name = "Half", .intensity = 0.5f}};
        solution = pinned(scene, halfOfWhite);
        QVERIFY(solution.lights[0] == scene.lights[0]);
        VERIFY_NEAR(solution.lights[1].intensity, 0.806f, 0.002f);

        // The locked light alone is too bright, and light cannot be negative.
        solution = pinned(scene, qRgb(0, 0, 0));
        QCOMPARE(solution.lights[1].intensity, 0.0f);
        QCOMPARE_GT(solution.rmsDeltaE, 10.0f);

        QCOMPARE(pinned(scene, qRgb(255, 255, 255)).reached.front(), qRgb(255, 255, 255));
        QCOMPARE(pinned(scene, qRgb(240, 150, 100), SolveFor::Colors).reached.front(), qRgb(240, 150, 100));
        scene.lights[1].locked = scene.lights[2].locked = true;
        QVERIFY_THROWS_EXCEPTION(Error, pinned(scene, halfOfWhite));
    }

    void manyLightsShareTheirUnknowns()
    {
        Scene scene = twoSuns();
        scene.lights[0].intensity = 1e-4f;
        scene.lights.assign(700, Light(scene.lights[0]));
        float sum = 0;
        for (const Light& light : pinned(scene, halfOfWhite).lights)
            sum += light.intensity;
        VERIFY_NEAR(sum, 0.503f, 0.002f);
    }

    /// In a ball with a light at its centre, bounced light is even: albedo / (1 - albedo) times the direct light.
    void fitsTheAmbientOfAClosedRoom()
    {
        const glm::vec3 albedo(0.2f, 0.4f, 0.5f);
        Scene scene;
        scene.objects = {shapeAt(Shape::Sphere, {0, 0, 0}, {2, 2, 2})};
        scene.objects[0].material = Material{albedo, albedo, glm::vec3(0), 1};
        scene.lights = {{.name = {}, .intensity = 0.5f, .linear = 0, .quadratic = 0}};
        scene.cameras = {{"", {0.2f, 0, 0}, {1, 0, 1}, 90}};
        scene.look.samples = 16;
        const Verdict verdict = verdictOf(scene);
        QCOMPARE(verdict.ranking.front().model, AmbientModel::Flat);
        applyFit(scene, verdict.ranking.front());
        for (int channel = 0; channel < 3; ++channel)
            VERIFY_NEAR(scene.lights[0].ambient[channel], albedo[channel] / (1 - albedo[channel]), 0.02f);
        QCOMPARE_LT(verdict.ranking.front().meanDeltaE, 1.0f);
        QCOMPARE_GT(verdict.ranking.front().meanDeltaEAsSet, 5.0f);
    }

    /// Over black ground, the sky gives a ball (1 + n.y) / 2: a shape that flat ambient cannot follow.
    void shapedAmbientWinsUnderTheSky()
    {
        Scene scene;
        scene.objects = {shapeAt(Shape::Sphere, {0, 5, 0}, {2, 2, 2}),
                         shapeAt(Shape::Plane, {0, 0, 0}, {2000, 1, 2000})};
        scene.objects[1].material = Material{glm::vec3(0), glm::vec3(0), glm::vec3(0), 1};
        scene.lights = {{.name = {}, .type = LightType::Directional, .intensity = 0.2f}};
        scene.cameras = {{"", {0, 5, 4}, {0, 5, 0}, 30}};
        scene.look.background = glm::vec3(0.6f);
        scene.look.samples = 32;
        const Verdict verdict = verdictOf(scene);
        const AmbientFit& best = verdict.ranking.front();
        QCOMPARE(verdict.ranking.back().model, AmbientModel::Flat);
        QCOMPARE_LT(best.meanDeltaE, 0.4f * verdict.ranking.back().meanDeltaE);

        // What the fit promises is what the scene then has, with or without a lock.
        applyFit(scene, best);
        scene.lights[0].locked = true;
        const Verdict again = verdictOf(scene);
        const AmbientFit& same = *std::ranges::find(again.ranking, best.model, &AmbientFit::model);
        VERIFY_NEAR(same.meanDeltaEAsSet, best.meanDeltaE, 0.01f);
        VERIFY_NEAR(same.meanDeltaEAtFloor, best.meanDeltaE, 0.01f);
        QVERIFY(same.ambients[0] == scene.lights[0].ambient);

        scene.cameras[0].target = {0, 50, 0};
        QVERIFY_THROWS_EXCEPTION(Error, verdictOf(scene));
    }

private:
    HeadlessContext m_context;
};

QTEST_GUILESS_MAIN(FitTest)
#include "fit_test.moc"
