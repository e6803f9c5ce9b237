#include "model/trace/probe_text.h"
#include "tests/trace/panels.h"
#include "viewport/gl/headless_context.h"

#include <QTest>
#include <glm/trigonometric.hpp>

using namespace chiaro;
using namespace chiaro::test;

namespace {

constexpr QSize probedSize(161, 121);
constexpr QPoint middle(80, 60);

/// A matte floor, seen from straight above its origin.
Scene floorScene()
{
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {20, 1, 20})};
    scene.objects[0].material = Material{glm::vec3(0.5f), glm::vec3(0.8f), glm::vec3(0), 1};
    scene.cameras = {{"", {0, 4, 1e-3f}, {0, 0, 0}, 40}};
    return scene;
}

Probe probed(const Scene& scene, QPoint pixel = middle)
{
    return probePixel(scene, RayScene(scene.objects), {scene.cameras.front(), probedSize}, pixel);
}

Scene panelScene(const ModelMaterial& material, ShadingModel shading = ShadingModel::Phong)
{
    Scene scene = floorScene();
    scene.objects.push_back(panelOf(material, {0, 0.5f, 0}));
    scene.objects.back().rotation = {0, 20, 0};
    scene.cameras = {{"", {0.3f, 2.6f, 1}, {0, 0.5f, 0}, 50}};
    scene.lights = {lightAt(LightType::Point, {-2, 2.5f, 0}, {}), lightAt(LightType::Directional, {0, 1, -1}, {})};
    scene.look.shading = shading;
    return scene;
}

glm::vec4 ripples(glm::vec2 at)
{
    const glm::vec2 wave = 0.5f + 0.25f * glm::sin(6.2832f * at + glm::vec2(0, 1));
    return {wave, 0.9f, 1};
}

bool isNear(const glm::vec3& a, const glm::vec3& b, float share)
{
    return glm::distance(a, b) <= share * glm::length(b) + 1e-4f;
}

} // namespace

class ProbeTest : public QObject {
    Q_OBJECT

private slots:
    void sharesFollowTheEquations()
    {
        Scene scene = floorScene();
        scene.objects[0].material = Material{glm::vec3(0.5f), glm::vec3(0.8f), glm::vec3(0.25f), 1};
        scene.lights = {lightAt(LightType::Directional, {3, 4, 0}, {}), lightAt(LightType::Point, {0, 2, 0}, {})};
        scene.lights[1].color = {8, 4, 2};
        scene.lights[1].linear = 0;
        scene.lights[1].quadratic = 0.25f;
        const Probe probe = probed(scene);
        QCOMPARE(probe.lights[0].light, 1);
        QVERIFY(isNear(probe.lights[0].ambient, 0.05f * glm::vec3(4, 2, 1), 1e-3f));
        QVERIFY(isNear(probe.lights[0].diffuse, 0.8f * glm::vec3(4, 2, 1), 1e-3f));
        QVERIFY(isNear(probe.lights[0].specular, 0.25f * glm::vec3(4, 2, 1), 1e-3f));
        QVERIFY(isNear(probe.lights[1].color(), glm::vec3(0.05f + 0.8f * 0.8f + 0.25f * 0.8f), 1e-3f));
        QVERIFY(isNear(probe.color, probe.lights[0].color() + probe.lights[1].color(), 1e-6f));
    }

    void saysWhyALightGivesNothing()
    {
        Scene scene = floorScene();
        Object crate = panelOf({}, {2, 1, 0});
        Model twoParts = modelOf(crate);
        twoParts.parts.push_back({"Lid", 0, glm::mat4(1)});
        twoParts.parts.back().transform[3] = {0, -0.2f, 0, 1};
        crate.source.loaded = std::make_shared<const Model>(twoParts);
        scene.objects.push_back(crate);
        scene.lights.assign(7, lightAt(LightType::Point, {0, 3, 0}, {1, 3, 0}));
        scene.lights[1].enabled = false;
        scene.lights[2].intensity = 0;
        scene.lights[3].range = 2.9f;
        scene.lights[4].type = LightType::Spot;
        scene.lights[5].position.y = -1;
        scene.lights[6].position = {4, 2, 0};
        const auto reasons = [&] {
            QStringList texts(std::ssize(scene.lights));
            for (const LightContribution& share : probed(scene).lights)
                texts[share.light] = unlitReasonText(scene, share);
            return texts;
        };
        QCOMPARE(reasons(), QStringList({"", "off", "has no direct light", "out of range", "outside the cone",
                                         "facing away", "blocked by Panel › Lid"}));
        const LightContribution blocked = probed(scene).lights[1];
        QCOMPARE(blocked.light, 6);
        QVERIFY(blocked.ambient.r > 0);

        scene.objects[1].parts["Lid"].castsShadows = false;
        QCOMPARE(reasons()[6], "blocked by Panel › Sheet");
        scene.objects[1].parts["Sheet"].visible = false;
        QCOMPARE(reasons()[6], "");
        scene.objects[0].material->diffuse = glm::vec3(0);
        QCOMPARE(reasons()[0], "absorbed by the surface");
        scene.objects[0].whole.visible = false;
        QCOMPARE(reasons()[0], "no surface here");
        QVERIFY(probed(scene).color == scene.look.background);
    }

    void seesThroughBlendedSurfaces()
    {
        ModelMaterial glass;
        glass.alphaMode = AlphaMode::Blend;
        glass.opacity = 0.25f;
        glass.phong = {glm::vec3(0), glm::vec3(0), glm::vec3(0), 1};
        glass.emissive = {1, 0, 0};
        Scene scene = floorScene();
        scene.objects.push_back(panelOf(glass, {0, 1, 0}));
        scene.lights = {lightAt(LightType::Directional, {0, 1, 0}, {})};
        QVERIFY(isNear(probed(scene).color, 0.75f * glm::vec3(0.05f + 0.75f * 0.8f) + glm::vec3(0.25f, 0, 0), 1e-4f));
        glass.opacity = 0.5f;
        scene.objects.back() = panelOf(glass, {0, 1, 0});
        QVERIFY(isNear(probed(scene).color, 0.5f * glm::vec3(0.05f + 0.5f * 0.8f) + glm::vec3(0.5f, 0, 0), 1e-4f));
    }

    void equalsTheRenderedPixel_data()
    {
        QTest::addColumn<Scene>("scene");
        for (const ShadingModel shading : {ShadingModel::Phong, ShadingModel::BlinnPhong, ShadingModel::Pbr}) {
            Dice dice(3);
            Scene scene = yard(dice, 12);
            scene.look.shading = shading;
            scene.look.ambient = AmbientModel(shading);
            QTest::addRow("yard %d", int(shading)) << scene;
        }

        ModelMaterial material;
        material.map(MapKind::Color).image = paintedMap(ripples);
        QTest::newRow("textured") << panelScene(material);

        material = {};
        material.map(MapKind::Normal).image = paintedMap(ripples);
        QTest::newRow("normal-mapped") << panelScene(material);
        Scene fromBehind = panelScene(material);
        fromBehind.objects.back().rotation.x = 180;
        QTest::newRow("normal-mapped, from behind") << fromBehind;

        for (TextureMap& map : material.maps)
            map = {paintedMap(ripples), 1, glm::mat3x2({1.2f, 0.4f}, {-0.4f, 1.2f}, {0.3f, -0.2f}), Wrap::Mirror,
                   Wrap::Clamp};
        material.usesVertexColors = true;
        material.emissive = glm::vec3(0.2f);
        material.normalScale = 0.6f;
        material.occlusionStrength = 0.7f;
        material.pbr = {{0.9f, 0.6f, 0.3f}, 0.6f, 0.9f};
        QTest::newRow("every map") << panelScene(material);
        QTest::newRow("every map, PBR") << panelScene(material, ShadingModel::Pbr);

        material = {};
        material.alphaMode = AlphaMode::Mask;
        material.map(MapKind::Color).image = paintedMap([](glm::vec2 at) { return glm::vec4(1, 0.5f, 0.2f, at.x); });
        QTest::newRow("cut out") << panelScene(material);
        material.alphaMode = AlphaMode::Blend;
        material.opacity = 0.5f;
        material.map(MapKind::Color).image = {};
        QTest::newRow("blended") << panelScene(material);
    }

    void equalsTheRenderedPixel()
    {
        QFETCH(Scene, scene);
        const QImage picture = renderStill(scene, {scene.cameras.front(), 2 * probedSize, StillFormat::Linear}).front();
        const RayScene rays(scene.objects);
        const Projector view(scene.cameras.front(), picture.size());
        Dice dice(1);
        constexpr int trials = 300;
        int agreeing = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const QPoint pixel(dice.below(picture.width()), dice.below(picture.height()));
            agreeing +=
                isNear(probePixel(scene, rays, view, pixel).color, linearAt(picture, pixel.x(), pixel.y()), 0.01f);
        }
        qInfo("%d", agreeing);
        // The rest lie on the edges of shadows and silhouettes.
        QVERIFY2(agreeing >= 0.93 * trials, qPrintable(QString::number(agreeing)));
    }

private:
    HeadlessContext m_context;
};

QTEST_GUILESS_MAIN(ProbeTest)
#include "probe_test.moc"
