#include "model/document/document.h"
#include "model/scene/property.h"
#include "tests/render/canvas.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/shadows/tile_allocator.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

void editOneLight(Light& light, Dice& dice)
{
    switch (dice.below(9)) {
    case 0:
        light.intensity *= dice.between(0.3f, 2);
        break;
    case 1:
        light.color = dice.color() * glm::vec3(dice.below(2), 1, 1);
        break;
    case 2:
        light.ambient = 0.3f * dice.color();
        break;
    case 3:
        light.enabled = !light.enabled;
        break;
    case 4:
        light.direction = dice.within({-1, -1, -1}, {1, -0.1f, 1});
        break;
    case 5:
        light.shadows = !light.shadows;
        break;
    case 6:
        light = randomLight(dice);
        break;
    default:
        light.position += dice.within(glm::vec3(-0.3f), glm::vec3(0.3f));
    }
}

Object randomObstacle(Dice& dice)
{
    const Shape shape = dice.below(2) == 0 ? Shape::Sphere : Shape::Cube;
    const glm::vec3 position = dice.within({-3, 0.5f, -3}, {3, 2, 4});
    return shapeAt(shape, position, dice.within(glm::vec3(0.5f), glm::vec3(2)));
}

/// Half are the shaded view, which shows the most. False colour is left out, because its bands turn a rounding error
/// into another colour.
ViewMode randomViewMode(Dice& dice)
{
    return dice.below(2) == 0 ? ViewMode::Shaded : ViewMode(dice.below(int(ViewMode::FalseColor)));
}

void editAnything(Scene& scene, Dice& dice)
{
    Object& object = scene.objects[dice.below(scene.objects.size())];
    switch (dice.below(13)) {
    case 0:
        scene.lights.insert(scene.lights.begin() + dice.below(scene.lights.size()), randomLight(dice));
        break;
    case 1:
        scene.lights.erase(scene.lights.begin() + dice.below(scene.lights.size()));
        break;
    case 2:
        scene.lights.push_back(scene.lights[dice.below(scene.lights.size())]);
        break;
    case 3:
        for (Light& light : scene.lights)
            if (dice.below(3) > 0)
                editOneLight(light, dice);
        break;
    case 4:
        object.position += dice.within(glm::vec3(-0.5f), glm::vec3(0.5f));
        break;
    case 5:
        object.material = Material{dice.color(), dice.color(), dice.color(), dice.between(1, 100)};
        object.whole = {dice.below(4) > 0, dice.below(3) > 0};
        break;
    case 6:
        scene.look.ambient = scene.comparison.a.ambient = AmbientModel(dice.below(3));
        scene.look.shading = ShadingModel(dice.below(3));
        break;
    case 7:
        scene.look.exposure = dice.between(-2, 2);
        scene.look.toneMap = ToneMap(dice.below(4));
        scene.look.background = dice.color();
        break;
    case 8:
        scene.objects.insert(scene.objects.begin() + dice.below(scene.objects.size()), randomObstacle(dice));
        break;
    case 9:
        if (scene.objects.size() > 1)
            scene.objects.erase(scene.objects.begin() + dice.below(scene.objects.size()));
        break;
    case 10:
    case 11:
        scene.look.view = randomViewMode(dice);
        break;
    default:
        scene.cameras[0].position += dice.within(glm::vec3(-0.5f), glm::vec3(0.5f));
    }
}

} // namespace

class CacheTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void cleanup() { QCOMPARE(glGetError(), GLenum(GL_NO_ERROR)); }

    void staysEqualToAFreshRender_data()
    {
        QTest::addColumn<int>("layout");
        QTest::newRow("single") << int(ViewLayout::Single);
        QTest::newRow("side by side") << int(ViewLayout::SideBySide);
        QTest::newRow("wipe") << int(ViewLayout::Wipe);
    }

    /// CHIARO_SEED picks another sequence.
    void staysEqualToAFreshRender()
    {
        QFETCH(int, layout);
        Dice dice(3 * qEnvironmentVariableIntValue("CHIARO_SEED") + layout);
        Document document;
        document.reset(yard(dice, 24));
        Canvas canvas;
        canvas.presentation.layout = ViewLayout(layout);
        int edited = 0;
        for (int step = 1; step <= 90; ++step) {
            const int action = dice.below(12);
            if (action == 0)
                edited = dice.below(12);
            if (dice.below(15) == 0)
                canvas.resize({150 + dice.below(70), 90 + dice.below(50)});
            if (action == 1)
                document.undo();
            else if (action == 2)
                document.redo();
            else if (action < 7)
                document.edit("", [&](Scene& scene) { editAnything(scene, dice); });
            else
                document.edit("", [&](Scene& scene) { editOneLight(scene.lights.at(edited), dice); });

            // Some frames are previews, and some refinements are cut short, as in the window.
            canvas.draw(document.scene(), dice.below(3) > 0 ? DrawMode::Complete : DrawMode::Interactive);
            if (step % 6 == 0) {
                const int error = canvas.errorAfterDrawing(document.scene());
                QVERIFY2(error <= 1, qPrintable(QString("%1/255 after step %2").arg(error).arg(step)));
            }
            for (int slices = dice.below(8) == 0 ? 2 : 0; slices > 0; --slices)
                canvas.renderer.refine();
        }
    }

    /// The random test judges only some of its frames, so each of these changes is also judged on its own.
    void followsEachChangeOfSizeObjectsAndView()
    {
        Dice dice(13);
        Scene scene = yard(dice, 6);
        Canvas canvas;
        canvas.draw(scene);
        for (const QSize size : {QSize(131, 120), QSize(131, 77), QSize(262, 154), QSize(1, 1), QSize(200, 120)}) {
            canvas.resize(size);
            QCOMPARE_LE(canvas.errorAfterDrawing(scene), 1);
        }
        scene.objects.insert(scene.objects.begin() + 1, shapeAt(Shape::Cube, {0, 1, 2}, glm::vec3(1.5f)));
        QCOMPARE_LE(canvas.errorAfterDrawing(scene), 1);
        for (const int row : {1, 10, 0}) {
            scene.objects.erase(scene.objects.begin() + row);
            QCOMPARE_LE(canvas.errorAfterDrawing(scene), 1);
        }
        for (int view = int(findProperty<Look>(u"view")->choices.size()) - 1; view >= 0; --view) {
            scene.look.view = ViewMode(view);
            QCOMPARE_LE(canvas.errorAfterDrawing(scene), 1);
        }
    }

    void aBlindingLightLeavesNoTrace()
    {
        Dice dice(5);
        Scene scene = yard(dice, 12);
        Light& blinding = scene.lights.emplace_back(lightAt(LightType::Point, {1, 0.01f, 3}, {0, 0, 0}));
        blinding.constant = blinding.linear = 0;
        blinding.intensity = 1e8f;
        std::swap(blinding, scene.lights.front());
        Canvas canvas;
        canvas.draw(scene);
        for (int i = 0; i < 9; ++i) {
            scene.lights[0].intensity /= 30;
            QVERIFY(canvas.errorAfterDrawing(scene) <= 1);
        }
    }

    void raisingTheExposureShowsNoOldError()
    {
        Dice dice(6);
        Scene scene = yard(dice, 12);
        for (Light& light : scene.lights)
            light.intensity *= 1e-6f;
        scene.lights.insert(scene.lights.begin(), lightAt(LightType::Directional, {1, 2, 1}, {0, 0, 0}));
        Canvas canvas;
        canvas.draw(scene);
        scene.lights[0].enabled = false;
        canvas.draw(scene);
        scene.look.exposure = 20;
        QVERIFY(canvas.errorAfterDrawing(scene) <= 1);
    }

    void anEditShadesOnlyTheLightsThatChange()
    {
        Dice dice(7);
        Scene scene = yard(dice, 100);
        scene.lights[0] = lightAt(LightType::Spot, {0, 4, 0}, {0, 0, 1});
        Canvas canvas;
        const auto workOf = [&](const std::function<void()>& edit) {
            edit();
            canvas.draw(scene);
            return std::pair(canvas.renderer.statistics().lightsShaded, canvas.renderer.statistics().shadowMapsDrawn);
        };
        QCOMPARE(workOf([] {}).first, 100);
        QCOMPARE(workOf([&] { scene.lights[0].intensity *= 1.1f; }), std::pair(1, 0));
        QCOMPARE(workOf([&] { scene.lights[0].color.g = 0.5f; }), std::pair(0, 0));
        QCOMPARE(workOf([&] { scene.lights[0].position.x += 0.1f; }), std::pair(2, 1));
        QCOMPARE(workOf([&] { scene.lights[0].position.x += 0.1f; }), std::pair(1, 1));
        QCOMPARE(workOf([&] { scene.lights[0].quadratic = 0.5f; }), std::pair(1, 0));
        QCOMPARE(workOf([&] { scene.lights[50].intensity *= 2; }), std::pair(2, 0));
        QCOMPARE(workOf([&] { scene.lights.erase(scene.lights.begin() + 50); }), std::pair(1, 0));
        QCOMPARE(workOf([&] { std::ranges::reverse(scene.lights); }), std::pair(0, 0));
        QCOMPARE(workOf([&] {
                     for (int i = 0; i < 7; ++i)
                         scene.lights[i].intensity *= 2;
                 }),
                 std::pair(7, 0));
        QCOMPARE(workOf([&] { scene.objects[3].material = Material(); }).second, 0);

        const int programs = canvas.renderer.statistics().programs;
        for (int i = 0; i < 12; ++i)
            QVERIFY(workOf([&] { scene.lights.push_back(randomLight(dice)); }).first <= 2);
        QCOMPARE(canvas.renderer.statistics().programs, programs);
    }

    void displaySettingsShadeNothing()
    {
        Dice dice(8);
        Scene scene = yard(dice, 5);
        Canvas canvas;
        canvas.presentation.layout = ViewLayout::Wipe;
        canvas.settle(scene);
        const std::int64_t frames = canvas.renderer.statistics().shadedFrames;
        scene.look.exposure = 1;
        scene.look.toneMap = ToneMap::Aces;
        scene.look.background = {1, 0, 0};
        scene.lights[0].name = "Renamed";
        canvas.presentation.wipe = 0.3f;
        QCOMPARE(canvas.errorOf(canvas.draw(scene, DrawMode::Interactive), scene, true), 0);
        QCOMPARE(canvas.renderer.statistics().shadedFrames, frames);
        QVERIFY(canvas.renderer.isSettled());
    }

    void settlesOnTheExportedPicture()
    {
        Dice dice(9);
        Scene scene = yard(dice, 8);
        Canvas canvas;
        for (const ViewLayout layout : {ViewLayout::Single, ViewLayout::SideBySide, ViewLayout::SideBySide}) {
            canvas.presentation.layout = layout;
            scene.lights[1].intensity *= 2;
            QCOMPARE(canvas.errorOf(canvas.settle(scene), scene, true), 0);
        }
    }

    void sidesThatDifferInMoreStayIncremental()
    {
        Dice dice(11);
        Scene scene = yard(dice, 12);
        scene.lights[0] = lightAt(LightType::Spot, {0, 4, 0}, {0, 0, 1});
        Canvas canvas;
        canvas.presentation.layout = ViewLayout::SideBySide;
        const auto lightsShadedFor = [&](const std::function<void()>& edit) {
            edit();
            const int error = canvas.errorAfterDrawing(scene);
            return error <= 1 ? canvas.renderer.statistics().lightsShaded : -error;
        };
        QCOMPARE(lightsShadedFor([] {}), 12);
        QCOMPARE(lightsShadedFor([&] { scene.comparison.b.shading = ShadingModel::Pbr; }), 24);
        QCOMPARE(lightsShadedFor([&] { scene.lights[0].intensity *= 2; }), 2);
        QCOMPARE(lightsShadedFor([&] { scene.comparison.b.ambientFloor = 0.7f; }), 12);
        scene.variants = {{"Before", std::make_shared<const Lighting>(Lighting{scene.lights, {}})}};
        scene.comparison.a.variant = "Before";
        QCOMPARE(lightsShadedFor([&] { scene.lights[0].position.x += 1; }), 2);

        // An edit of B in the midst of A's anti-aliasing.
        for (int slice = 0; slice < 2; ++slice)
            canvas.renderer.refine();
        scene.lights[0].position.x += 1;
        scene.comparison.b.shadows = false;
        QCOMPARE(canvas.errorOf(canvas.settle(scene), scene, true), 0);
    }

    void theReferenceSettlesOnTheExportedPicture()
    {
        Dice dice(12);
        Scene scene = yard(dice, 4);
        scene.look.samples = 5;
        Canvas canvas;
        canvas.presentation.layout = ViewLayout::Grid;
        QCOMPARE(canvas.errorOf(canvas.settle(scene), scene, true), 0);
        const std::vector<TracedSamples> done{{}, {}, {}, {5, 5}};
        QVERIFY(canvas.renderer.tracedSamples() == done);

        scene.lights[0].ambient *= 2;
        scene.look.exposure = 1;
        canvas.draw(scene);
        QVERIFY(canvas.renderer.tracedSamples() == done);
        scene.look.background *= 9;
        canvas.draw(scene);
        QCOMPARE(canvas.renderer.tracedSamples().back().done, 0);
        QCOMPARE(canvas.errorOf(canvas.settle(scene), scene, true), 0);

        // It would take hours, so the renderer must stop it in order to end.
        scene.look.samples = 65536;
        canvas.draw(scene);
        canvas.renderer.refine();
    }

    void theHeatMapCountsTheLightsOfEachTile()
    {
        Scene scene;
        scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {99, 1, 99})};
        scene.cameras = {{"", {0, 9, 1}, {0, 0, 0}, 50}};
        scene.lights = {lightAt(LightType::Directional, {0, 1, 0}, {0, 0, 0}),
                        lightAt(LightType::Spot, {0, 1, 0}, {0, 0, 0})};
        Canvas canvas;
        canvas.presentation.heatMap = true;
        canvas.draw(scene);
        scene.lights[1].position.x += 0.1f;
        const QImage picture = canvas.draw(scene);
        const RenderStatistics statistics = canvas.renderer.statistics();
        QCOMPARE(statistics.maxLightsPerPixel, 2);
        QVERIFY(statistics.meanLightsPerPixel > 1 && statistics.meanLightsPerPixel < 1.2f);
        QVERIFY(picture.pixelColor(100, 60).green() > picture.pixelColor(5, 5).green() + 25);
    }

    void atlasTilesNeverOverlapAndJoinUpAgain()
    {
        Dice dice(10);
        render::TileAllocator allocator(256);
        std::vector<QRect> tiles;
        for (int step = 0; step < 2000; ++step) {
            const int width = 4 << dice.below(5);
            if (const auto corner = allocator.allocate(width)) {
                const QRect tile(corner->x, corner->y, width, width);
                QVERIFY(QRect(0, 0, 256, 256).contains(tile));
                QVERIFY(std::ranges::none_of(tiles, [&](const QRect& other) { return other.intersects(tile); }));
                tiles.push_back(tile);
            } else {
                const auto released = tiles.begin() + dice.below(tiles.size());
                allocator.release({released->x(), released->y()}, released->width());
                tiles.erase(released);
            }
        }
        for (const QRect& tile : tiles)
            allocator.release({tile.x(), tile.y()}, tile.width());
        QVERIFY(allocator.allocate(256).has_value());
    }
};

QTEST_GUILESS_MAIN(CacheTest)
#include "cache_test.moc"
