#include "model/trace/probe.h"
#include "tests/render/canvas.h"
#include "tests/render/final_pictures.h"
#include "viewport/gl/headless_context.h"

#include <QTest>

#include <glm/ext/matrix_transform.hpp>

using namespace chiaro;
using namespace chiaro::test;

namespace {

/// It fades evenly from the nadir to nothing at 90 degrees, and is half as bright from C45 to C135.
Profile lopsidedProfile()
{
    Profile profile;
    profile.image = paintedImage(72, 360, [](glm::vec2 uv) {
        return std::max(1 - 2 * uv.y, 0.0f) * (std::abs(uv.x - 0.25f) < 0.125f ? 0.5f : 1);
    });
    profile.image.wraps = true;
    return profile;
}

/// Red at the top left, green at the top right, blue at the bottom left, and black at the bottom right.
Gobo quarteredGobo()
{
    Gobo gobo;
    gobo.image = paintedImage(32, 32, [](glm::vec2 uv) {
        return glm::vec3(uv.x < 0.5f && uv.y<0.5f, uv.x> 0.5f && uv.y < 0.5f, uv.x < 0.5f && uv.y > 0.5f);
    });
    return gobo;
}

Probe probeAt(const Scene& scene, const glm::vec3& point)
{
    const Projector view(scene.cameras[0], pictureSize);
    const QPointF pixel = view.pixelOf(point).value();
    return probePixel(scene, RayScene(scene.objects), view, {int(pixel.x()), int(pixel.y())});
}

struct Expected {
    glm::vec3 point;
    glm::vec3 color;
};

/// Checks the settled picture, the one during an edit, the reference and the probe.
void checkEverywhere(const Scene& scene, const std::vector<Expected>& expected, double tolerance = 0.02)
{
    const std::array pictures{pictureOf(scene, RendererKind::Realtime), linearPicture(scene, pictureSize),
                              pictureOf(scene, RendererKind::Reference)};
    for (const auto& [point, color] : expected) {
        for (const QImage& picture : pictures)
            VERIFY_COLOR(colorAt(picture, scene, point), color, tolerance);
        VERIFY_COLOR(probeAt(scene, point).color, color, tolerance);
    }
    Canvas canvas;
    QCOMPARE_LE(canvas.errorAfterDrawing(scene), 1);
}

/// Two white tiles side by side, as the parts "Left" and "Right" of one object.
Object twoTiles()
{
    Model model = *shapeWith(Shape::Plane, matte(glm::vec3(1)));
    model.parts = {{"Left", 0, glm::translate(glm::mat4(1), {-1, 0, 0})},
                   {"Right", 0, glm::translate(glm::mat4(1), {1, 0, 0})}};
    Object object = shapeAt(Shape::Plane, {0, 1, 0}, glm::vec3(1));
    object.name = object.id = "Tiles";
    object.source.loaded = std::make_shared<const Model>(model);
    return object;
}

} // namespace

/// Profiles, gobos, links, and the materials that light passes through.
class BeamTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void aProfileShapesAnyLamp_data()
    {
        QTest::addColumn<int>("type");
        QTest::addColumn<float>("radius");
        QTest::newRow("point") << int(LightType::Point) << 0.0f;
        QTest::newRow("spot") << int(LightType::Spot) << 0.0f;
        QTest::newRow("ball") << int(LightType::Point) << 0.2f;
        QTest::newRow("area") << int(LightType::Area) << 0.0f;
    }

    void aProfileShapesAnyLamp()
    {
        QFETCH(int, type);
        QFETCH(float, radius);
        Scene scene = whiteFloor();
        Light& light = scene.lights.emplace_back(physicalLight(LightType(type), {0, 2, 0}, glm::vec3(0), 16));
        light.radius = radius;
        light.width = light.height = 0.05f;
        light.innerAngle = light.outerAngle = 80;
        setContents(light.profile, lopsidedProfile());
        // At 45 degrees: 16 cd, times 0.5 by the profile, times the cosine, over 8 square metres.
        const glm::vec3 full(hasSurface(light) ? 0.5f : std::sqrt(0.5f));
        checkEverywhere(scene, {{{2, 0, 0}, full}, {{0, 0, 2}, full}, {{0, 0, -2}, full / 2.0f}}, 0.04);
        light.roll = 90;
        checkEverywhere(scene, {{{2, 0, 0}, full / 2.0f}, {{0, 0, -2}, full}}, 0.04);
    }

    void aGoboIsUprightAndFillsTheCone()
    {
        Scene scene = whiteFloor();
        scene.objects[0].rotation = {90, 0, 0};
        scene.cameras = {{"", {0, 0, 7}, glm::vec3(0), 50}};
        Light& spot = scene.lights.emplace_back(physicalLight(LightType::Spot, {0, 0, 20}, glm::vec3(0), 400));
        spot.innerAngle = spot.outerAngle = glm::degrees(std::atan(0.1f));
        setContents(spot.gobo, quarteredGobo());
        checkEverywhere(
            scene,
            {{{-1, 1, 0}, {1, 0, 0}}, {{1, 1, 0}, {0, 1, 0}}, {{-1, -1, 0}, {0, 0, 1}}, {{1, -1, 0}, {0, 0, 0}}});
        QCOMPARE(probeAt(scene, {1, -1, 0}).lights[0].unlitReason, UnlitReason::MaskedByGobo);

        Gobo ramp;
        ramp.image = paintedImage(64, 1, [](glm::vec2 uv) { return uv.x; });
        setContents(spot.gobo, ramp);
        checkEverywhere(scene, {{{-1.6f, 0, 0}, glm::vec3(0.1f)}, {{1, 0, 0}, glm::vec3(0.75f)}});
        spot.gobo.loaded = nullptr;
        checkEverywhere(scene, {{{-1.6f, 0, 0}, glm::vec3(0.99f)}});
    }

    void linksChooseWhatIsLit()
    {
        Scene scene = whiteFloor();
        scene.objects[0].id = "Floor";
        scene.objects.push_back(twoTiles());
        Light& sun =
            scene.lights.emplace_back(physicalLight(LightType::Directional, {0, 1, 1}, glm::vec3(0), std::sqrt(2.0f)));
        const auto check = [&](float left, float right, float floor) {
            checkEverywhere(scene, {{{-1, 1, 0}, glm::vec3(left)},
                                    {{1, 1, 0}, glm::vec3(right)},
                                    {{3, 0, 0}, glm::vec3(floor)},
                                    {{-1, 0, -1}, glm::vec3(0)}}); // An unlit tile still casts its shadow.
        };
        sun.except = {{"Tiles", "Left"}};
        check(0, 1, 1);
        QCOMPARE(probeAt(scene, {-1, 1, 0}).lights[0].unlitReason, UnlitReason::NotLinked);
        sun.only = {{"Tiles"}};
        check(0, 1, 0);
        sun.except = {};
        sun.angularDiameter = 2;
        check(1, 1, 0);
        sun.only = {{"Floor"}, {"Tiles", "Left"}, {"Gone"}};
        check(1, 0, 1);
    }

    void linksReachPastTheFirstTexel()
    {
        Scene scene = whiteFloor();
        scene.objects.insert(scene.objects.begin(), 60, twoTiles());
        for (int row = 0; row < 60; ++row) {
            scene.objects[row].id = QString::number(row);
            scene.objects[row].whole.visible = row == 59;
        }
        scene.lights = {physicalLight(LightType::Directional, {0, 1, 0}, glm::vec3(0), 1)};
        scene.lights[0].only = {{"59", "Right"}};
        checkEverywhere(scene, {{{-1, 1, 0}, glm::vec3(0)}, {{1, 1, 0}, glm::vec3(1)}, {{3, 0, 0}, glm::vec3(0)}});
    }

    void aBulbLightsItsShadeFromWithin()
    {
        Scene scene = whiteFloor();
        scene.objects = {modelAt(matte(glm::vec3(1)), Shape::Cube, glm::vec3(0), glm::vec3(4))};
        scene.lights = {physicalLight(LightType::Point, glm::vec3(0), {0, -1, 0}, 4)};
        checkEverywhere(scene, {{{0, 2, 0}, glm::vec3(0)}});
        scene.objects[0].whole.material = {.color = glm::vec3(1, 0.5f, 0), .translucency = 0.4f};
        checkEverywhere(scene, {{{0, 2, 0}, {0.4f, 0.2f, 0}}});
        scene.lights[0].radius = 0.3f;
        checkEverywhere(scene, {{{0, 2, 0}, {0.4f, 0.2f, 0}}});

        // A lining is part of the same wall, but anything else still casts its shadow.
        scene.lights[0].radius = 0;
        scene.objects.push_back(scene.objects[0]);
        scene.objects[1].scale = glm::vec3(3.99f);
        checkEverywhere(scene, {{{0, 2, 0}, {0.4f, 0.2f, 0}}});
        scene.objects.push_back(shapeAt(Shape::Plane, {0, 1, 0}, glm::vec3(0.5f)));
        checkEverywhere(scene, {{{0, 2, 0}, glm::vec3(0)}});
    }

    void editedGlassTintsTheLightAndAnEditedPartGlows()
    {
        Scene scene = whiteFloor();
        Object& tiles = scene.objects.emplace_back(twoTiles());
        scene.lights = {physicalLight(LightType::Directional, {0, 1, 1}, glm::vec3(0), std::sqrt(2.0f))};
        const RayScene whileOpaque(scene.objects);
        tiles.parts["Left"].material = {.color = glm::vec3(1, 0, 0), .transmission = 1};
        tiles.parts["Right"].material = {.glowColor = glm::vec3(0, 0, 1), .glow = 3};
        for (const RendererKind renderer : {RendererKind::Realtime, RendererKind::Reference}) {
            const QImage picture = pictureOf(scene, renderer);
            VERIFY_COLOR(colorAt(picture, scene, {-1, 0, -1}), glm::vec3(0.958f, 0, 0), 0.01);
            VERIFY_COLOR(colorAt(picture, scene, {1, 0, -1}), 0, 0.001);
            VERIFY_COLOR(colorAt(picture, scene, {1, 1, 0}), glm::vec3(1, 1, 4), 0.01);
        }
    }
};

QTEST_GUILESS_MAIN(BeamTest)
#include "beam_test.moc"
