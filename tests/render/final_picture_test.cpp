#include "model/files/scene_file.h"
#include "tests/render/canvas.h"
#include "tests/render/final_pictures.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/geometry/scene_geometry.h"

#include <QFileInfo>
#include <QTest>

#include <set>

using namespace chiaro;
using namespace chiaro::test;

namespace {

/// With direct light alone and no exposure, under Phong, so that a lit pixel is its colour times the cosine.
Scene directOnly(Scene scene)
{
    scene.look = {.background = scene.look.background, .bounces = 0, .samples = 32};
    for (Light& light : scene.lights)
        light.ambient = light.specular = glm::vec3(0);
    return scene;
}

Scene openCase(const QString& name)
{
    return directOnly(loadScene(CHIARO_SOURCE_DIR "/tests/cases/" + name).scene);
}

} // namespace

/// The settled picture and stills, against known answers and against the reference renderer's direct light.
class FinalPictureTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

    static void addRenderers()
    {
        QTest::addColumn<RendererKind>("renderer");
        QTest::newRow("real time") << RendererKind::Realtime;
        QTest::newRow("reference") << RendererKind::Reference;
    }

private slots:
    /// Mesa compiles code for each depth bias, and keeps only 64 of them.
    void manyPanesShareAFewDepthBiases()
    {
        ModelMaterial glass;
        glass.transmission = 1;
        for (const float spacing : {2.0f, 0.0f}) {
            std::vector<Object> panes(200);
            for (std::size_t i = 0; i < panes.size(); ++i)
                panes[i] = modelAt(glass, Shape::Plane, {spacing * float(i), 0, 0}, glm::vec3(1));
            render::SceneGeometry geometry;
            geometry.update(panes);
            std::set<float> biases;
            for (const render::Instance& instance : geometry.instances())
                biases.insert(instance.seeThroughBias);
            QCOMPARE(biases.size(), spacing > 0 ? 1 : 24);
        }
    }

    void agreesWithTheReference_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isOrthographic");
        for (const char* file :
             {"pictures/glass.gltf", "pictures/terminator.gltf", "pictures/decals.gltf", "pictures/skydome.gltf",
              "pictures/two_panes.chiaro", "pictures/far_fence.chiaro", "pictures/table1.chiaro", "back_to_back.gltf",
              "supplied_tangents.gltf", "rolled_camera.gltf"})
            QTest::newRow(file) << file << false;
        QTest::newRow("orthographic glass") << "pictures/glass.gltf" << true;
        QTest::newRow("orthographic room") << "pictures/table1.chiaro" << true;
    }

    /// Edges are sampled differently, so they may differ a little. Nothing else may.
    void agreesWithTheReference()
    {
        QFETCH(QString, file);
        QFETCH(bool, isOrthographic);
        Scene scene = openCase(file);
        if (isOrthographic)
            scene.cameras[0].projection = Projection::Orthographic;
        const QImage drawn = pictureOf(scene, RendererKind::Realtime, StillFormat::Display);
        const QImage traced = pictureOf(scene, RendererKind::Reference, StillFormat::Display);
        double sum = 0;
        int far = 0;
        int bright = 0;
        for (qsizetype i = 0; i < drawn.sizeInBytes(); ++i) {
            const int difference = std::abs(drawn.constBits()[i] - traced.constBits()[i]);
            sum += difference;
            far += difference > 48 ? 1 : 0;
            bright += i % 4 != 3 && traced.constBits()[i] > 80 ? 1 : 0;
        }
        QCOMPARE_GT(bright, 500);
        QCOMPARE_LT(sum / (3.0 * pictureSize.width() * pictureSize.height()), 0.3);
        QCOMPARE_LT(far, 100);
    }

    void aShadowDoesNotDependOnOtherLights()
    {
        Scene scene = openCase("pictures/table1.chiaro");
        const QImage alone = pictureOf(scene, RendererKind::Realtime, StillFormat::Display);
        Dice dice(7);
        for (int i = 0; i < 199; ++i) // They are sealed in the other room.
            scene.lights.push_back(lightAt(LightType::Point, dice.within({-9, 0.5f, -2.5f}, {-1, 2.5f, 2.5f}), {}));
        QCOMPARE(largestDifference(pictureOf(directOnly(scene), RendererKind::Realtime, StillFormat::Display), alone),
                 0);
    }

    void noSunLeaksIntoARoomWithThinWalls_data() { addRenderers(); }
    void noSunLeaksIntoARoomWithThinWalls()
    {
        QFETCH(RendererKind, renderer);
        Dice dice(8);
        for (const float size : {0.05f, 4.0f, 150.0f}) {
            Scene scene;
            const glm::vec3 middle = size * dice.within(glm::vec3(-3), glm::vec3(3));
            scene.objects = {shapeAt(Shape::Cube, middle, glm::vec3(size), dice.within(glm::vec3(0), glm::vec3(90)))};
            for (int i = 0; i < 6; ++i)
                scene.lights.push_back(lightAt(LightType::Directional, dice.within(glm::vec3(-1), glm::vec3(1)), {}));
            scene.cameras = {{"", middle, middle + size * dice.color(), 120}};
            scene.look.background = glm::vec3(0);
            QCOMPARE(meanOf(pictureOf(directOnly(scene), renderer)), glm::dvec3(0));
        }
    }

    void noSunLeaksDownTheStaircasesCorner()
    {
        const QString path = CHIARO_SOURCE_DIR "/../shared/cases/pictures/sun_in_corner.chiaro";
        if (!QFileInfo::exists(path))
            QSKIP("../shared is absent");
        Scene scene = directOnly(loadScene(path).scene);
        const QImage drawn = pictureOf(scene, RendererKind::Realtime);
        const QImage traced = pictureOf(scene, RendererKind::Reference);
        int leaks = 0;
        for (int y = 1; y + 1 < drawn.height(); ++y) {
            for (int x = 1; x + 1 < drawn.width(); ++x) {
                const bool isDarkAround = meanOf(traced.copy(x - 1, y - 1, 3, 3)) == glm::dvec3(0);
                leaks += isDarkAround && linearAt(drawn, x, y).r > 0.01 ? 1 : 0;
            }
        }
        QCOMPARE_GT(meanOf(drawn).r, 0);
        QCOMPARE_LE(leaks, 2);
    }

    void aCoarseBallHasNoTerminatorSteps_data() { addRenderers(); }
    void aCoarseBallHasNoTerminatorSteps()
    {
        QFETCH(RendererKind, renderer);
        Scene scene = openCase("pictures/terminator.gltf");
        const QImage shadowed = pictureOf(scene, renderer);
        scene.look.shadows = false;
        const QImage open = pictureOf(scene, renderer);
        double worst = 0;
        for (int y = 0; y < open.height(); ++y)
            for (int x = 0; x < open.width(); ++x)
                worst = std::max(worst, linearAt(open, x, y).g - linearAt(shadowed, x, y).g);
        QCOMPARE_LT(worst, 0.01);
    }

    /// The sun stands at 45 degrees, so each pane's shadow lies in front of it. Glass reflects about 4%.
    void glassTintsAndDimsItsShadow_data() { addRenderers(); }
    void glassTintsAndDimsItsShadow()
    {
        QFETCH(RendererKind, renderer);
        const Scene scene = openCase("pictures/glass.gltf");
        const QImage picture = pictureOf(scene, renderer);
        const auto passed = [&](float x) {
            return colorAt(picture, scene, {x, 0, 0}) / colorAt(picture, scene, {x, 0, 2});
        };
        VERIFY_COLOR(passed(-2.25f), glm::dvec3(0.958), 0.005);
        VERIFY_COLOR(passed(-0.75f), 0.958 * glm::dvec3(1, 0.05, 0.05), 0.005);
        VERIFY_COLOR(passed(0.75f), glm::dvec3(0.55), 0.005);
        VERIFY_COLOR(passed(2.25f), glm::dvec3(0.5), 0.005);
    }

    void glassTintsTheBackground()
    {
        ModelMaterial red = matte({1, 0.25f, 0});
        red.transmission = 1;
        Scene scene;
        scene.objects = {modelAt(red, Shape::Plane, {}, glm::vec3(9), {90, 0, 0})};
        scene.cameras = {{"", {0, 0, 5}, {0, 0, 0}, 5}};
        scene.look.background = glm::vec3(0.5f);
        const glm::dvec3 expected = 0.96 * 0.5 * glm::dvec3(1, 0.25, 0);
        VERIFY_COLOR(meanOf(pictureOf(scene, RendererKind::Realtime)), expected, 1e-4);
        VERIFY_COLOR(meanOf(linearPicture(scene, {8, 8})), expected, 1e-4);
    }

    /// No order of whole meshes is right for panes that cross.
    void crossingPanesAreInOrderAtEachPixel()
    {
        Scene scene;
        for (const float turn : {-30.0f, 30.0f}) {
            ModelMaterial pane = matte(glm::vec3(0));
            pane.emissive = turn < 0 ? glm::vec3(1, 0, 0) : glm::vec3(0, 0, 1);
            pane.alphaMode = AlphaMode::Blend;
            pane.opacity = 0.75f;
            scene.objects.push_back(modelAt(pane, Shape::Plane, {}, glm::vec3(9), {90, turn, 0}));
        }
        scene.cameras = {{"", {0, 0, 5}, {0, 0, 0}, 20}};
        scene.look.background = glm::vec3(0);
        for (const QImage& picture : {pictureOf(scene, RendererKind::Realtime), linearPicture(scene, pictureSize)}) {
            VERIFY_COLOR(linearAt(picture, 240, 90), glm::dvec3(0.75, 0, 0.1875), 1e-4);
            VERIFY_COLOR(linearAt(picture, 80, 90), glm::dvec3(0.1875, 0, 0.75), 1e-4);
        }
    }

    void aDistantCutOutKeepsItsCoverageAndColor()
    {
        for (const float cutoff : {0.2f, 0.9f}) {
            ModelMaterial bars = matte({0.5f, 1, 1});
            bars.isUnlit = true;
            bars.alphaMode = AlphaMode::Mask;
            bars.alphaCutoff = cutoff;
            QImage& image = bars.map(MapKind::Color).image = QImage(1024, 1024, QImage::Format_RGBA8888);
            for (int y = 0; y < 1024; ++y)
                for (int x = 0; x < 1024; ++x)
                    image.setPixelColor(x, y, x % 8 == 0 ? QColor(Qt::white) : QColor(0, 0, 0, int(cutoff * 200)));
            Scene scene;
            scene.objects = {modelAt(bars, Shape::Plane, {}, glm::vec3(2), {90, 0, 0})};
            scene.cameras = {{"", {0, 0, 5}, {0, 0, 0}, 20}};
            scene.look.background = glm::vec3(0);
            const StillOptions options{.camera = scene.cameras[0], .size = {48, 48}, .format = StillFormat::Linear};
            VERIFY_COLOR(meanOf(renderStill(scene, options).front()), glm::dvec3(0.5, 1, 1) / 8.0, 0.01);
            VERIFY_COLOR(meanOf(linearPicture(scene, options.size)), glm::dvec3(0.5, 1, 1) / 8.0, 0.02);
        }
    }

    void decalsAreSolid_data() { addRenderers(); }
    void decalsAreSolid()
    {
        QFETCH(RendererKind, renderer);
        Dice dice(9);
        for (int round = 0; round < 6; ++round) {
            // The floor is tilted and off the origin, so that rounding differs between it and the decals.
            const glm::vec3 tilt = dice.within(glm::vec3(-20), glm::vec3(20));
            const glm::vec3 at = dice.within(glm::vec3(-5), glm::vec3(5));
            ModelMaterial top = matte({1, 0, 0});
            top.alphaMode = std::array{AlphaMode::Opaque, AlphaMode::Mask, AlphaMode::Blend}[round % 3];
            top.opacity = top.alphaMode == AlphaMode::Blend ? 0.75f : 1;
            Scene scene;
            scene.objects = {modelAt(matte({0, 0, 1}), Shape::Plane, at, glm::vec3(4), tilt),
                             modelAt(top, Shape::Plane, at, glm::vec3(4), tilt)};
            scene.objects.insert(scene.objects.begin() + (round < 3 ? 0 : 2),
                                 modelAt(matte({0, 1, 0}), Shape::Plane, at, glm::vec3(40), tilt));
            scene.lights = {lightAt(LightType::Directional, transformOf(scene.objects[0])[1], {})};
            scene.cameras = {{"", at + glm::vec3(1, 4, 5), at, 4}};
            VERIFY_COLOR(meanOf(pictureOf(directOnly(scene), renderer)), glm::dvec3(top.opacity, 0, 1 - top.opacity),
                         1e-3);
        }
    }

    void aDecalIsSolidDuringAnEditToo()
    {
        Scene scene;
        const glm::vec3 tilt(7, 20, -4);
        scene.objects = {modelAt(matte({0, 1, 0}), Shape::Plane, {}, glm::vec3(40), tilt),
                         modelAt(matte({1, 0, 0}), Shape::Plane, {}, glm::vec3(4), tilt)};
        scene.lights = {lightAt(LightType::Directional, transformOf(scene.objects[0])[1], {})};
        scene.cameras = {{"", {1, 4, 5}, {0, 0, 0}, 8}};
        VERIFY_COLOR(meanOf(linearPicture(directOnly(scene), pictureSize)), glm::dvec3(1, 0, 0), 1e-3);
    }

    void aSingleSidedFaceIsUnseenFromBehindButCastsShadows_data() { addRenderers(); }
    void aSingleSidedFaceIsUnseenFromBehindButCastsShadows()
    {
        QFETCH(RendererKind, renderer);
        ModelMaterial red = matte({1, 0, 0});
        red.isDoubleSided = false;
        for (const float mirror : {1.0f, -1.0f}) {
            Scene scene;
            scene.objects = {modelAt(matte({0, 1, 0}), Shape::Plane, {}, glm::vec3(9)),
                             modelAt(red, Shape::Plane, {0, 1, 0}, {9 * mirror, 9, 9})};
            scene.lights = {lightAt(LightType::Directional, {0, 1, 0}, {})};
            scene.cameras = {{"", {0, 4, 1}, {0, 0, 0}, 10}};
            VERIFY_COLOR(meanOf(pictureOf(directOnly(scene), renderer)), glm::dvec3(1, 0, 0), 1e-3);
            scene.objects[1].rotation.x = 180;
            VERIFY_COLOR(meanOf(pictureOf(directOnly(scene), renderer)), glm::dvec3(0), 1e-6);
            scene.look.shadows = scene.lights[0].shadows = false;
            VERIFY_COLOR(meanOf(pictureOf(directOnly(scene), renderer)), glm::dvec3(0, 1, 0), 1e-3);
        }
    }

    void anUnlitDomeShowsAndLetsTheSunIn_data() { addRenderers(); }
    void anUnlitDomeShowsAndLetsTheSunIn()
    {
        QFETCH(RendererKind, renderer);
        Scene scene = openCase("pictures/skydome.gltf");
        scene.look.shading = ShadingModel::Pbr;
        scene.lights[0].specular = glm::vec3(1);
        VERIFY_COLOR(linearAt(pictureOf(scene, renderer), 10, 5), glm::dvec3(0.3, 0.5, 0.9), 1e-4);
        scene.look.shading = ShadingModel::Phong;
        scene.lights[0].specular = glm::vec3(0);
        VERIFY_COLOR(colorAt(pictureOf(scene, renderer), scene, {1.5f, 0, 1}), glm::dvec3(0.8 * 3 * 2 / 3), 1e-3);
    }

    void suppliedTangentsAndNearestFiltersAreUsed_data() { addRenderers(); }
    void suppliedTangentsAndNearestFiltersAreUsed()
    {
        QFETCH(RendererKind, renderer);
        VERIFY_NEAR(linearAt(pictureOf(openCase("supplied_tangents.gltf"), renderer), 160, 90).g, 0.8, 0.01);
        VERIFY_COLOR(linearAt(pictureOf(openCase("nearest.gltf"), renderer), 155, 85), glm::dvec3(1, 0, 0), 1e-4);
    }

    void anOrthographicViewportEqualsAStill()
    {
        Dice dice(10);
        Scene scene = yard(dice, 8);
        scene.cameras[0].projection = Projection::Orthographic;
        scene.cameras[0].roll = 25;
        Canvas canvas;
        QCOMPARE_LE(canvas.errorOf(canvas.draw(scene), scene), 1);
        QCOMPARE(canvas.errorOf(canvas.settle(scene), scene, true), 0);
        // Mapped shadows and culled lights must give nearly what rays do, which shows that they use the right
        // positions.
        VERIFY_COLOR(meanOf(linearPicture(scene, pictureSize)), meanOf(pictureOf(scene, RendererKind::Realtime)), 0.01);
    }
};

QTEST_GUILESS_MAIN(FinalPictureTest)
#include "final_picture_test.moc"
