#include "model/lights/exposure.h"
#include "model/lights/light_mix.h"
#include "model/lights/light_units.h"
#include "model/lights/solid_angle.h"
#include "tests/model/import_checks.h"

#include <QtEndian>

using namespace chiaro;

namespace {

Light lightNamed(const Scene& scene, const QString& name)
{
    const auto found = std::ranges::find(scene.lights, name, &Light::name);
    return found == scene.lights.end() ? Light() : *found;
}

/// An FBX file in centimetres with one light, named Panel, 2 m up.
QByteArray fbxLightWith(const QByteArray& ofLight, const QByteArray& ofNode)
{
    return R"(; FBX 7.4.0 project file
        FBXHeaderExtension: {
            FBXVersion: 7400
        }
        Objects: {
            NodeAttribute: 1, "NodeAttribute::", "Light" {
                Properties70: {
                    P: "Color", "Color", "", "A",1,0.5,0
                    P: "Intensity", "Number", "", "A",300
                    )" +
           ofLight + R"(
                }
            }
            Model: 2, "Model::Panel", "Light" {
                Properties70: {
                    P: "Lcl Translation", "Lcl Translation", "", "A",0,200,0
                    )" +
           ofNode + R"(
                }
            }
        }
        Connections: {
            C: "OO",2,0
            C: "OO",1,2
        }
        )";
}

} // namespace

class LightImportTest : public QObject {
    Q_OBJECT

private slots:
    void sharedLightArrivesOnceForEachNode();
    void lightsWithOneNameCanBeToldApart();
    void defaultConeIgnoresTheNodesScale();
    void fileWithOnlyLightsOpens();
    void blenderRigIsTheSameInEachFormat_data();
    void blenderRigIsTheSameInEachFormat();
    void spotFrom3dsKeepsItsPoseAndCone();
    void fbxAreaLightTakesItsSizeFromItsNode();
    void fbxSpotFindsItsGobo();
    void blenderPanelKeepsItsSizeRollAndPower_data();
    void blenderPanelKeepsItsSizeRollAndPower();
    void colladaKeepsDiscsAndRadii();
    void gltfProfileGivesItsCandela();
    void mayaCameraKeepsItsLensAndAim();
    void binaryMayaFileAgrees();
    void ambientLightGivesOnlyAmbient();
    void gltfCameraKeepsItsPose();
    void colladaCameraWithoutAnAngleGetsTheDefault();
    void exposureIgnoresLightsShutInside();
    void starterRigSuitsAnySize();
    void mergingKeepsNamesApartAndDropsTheStarterRig();
};

void LightImportTest::sharedLightArrivesOnceForEachNode()
{
    const Scene scene = openCase("shared_light.gltf");
    QCOMPARE(scene.lights.size(), 3);
    float x = -1;
    for (const Light& light : scene.lights) {
        QCOMPARE(light.type, LightType::Point);
        QCOMPARE(light.position, glm::vec3(x++, 1, 0));
        QCOMPARE(light.intensity, 2);
        QCOMPARE(light.range, 5);
        QCOMPARE(glm::vec3(light.constant, light.linear, light.quadratic), glm::vec3(0, 0, 1));
        QCOMPARE(light.ambient, glm::vec3(0));
    }
    QCOMPARE(modelOf(scene.objects.at(0)).meshes.at(0).vertices.at(0).normal, glm::vec3(0));
}

void LightImportTest::lightsWithOneNameCanBeToldApart()
{
    const Scene scene = openCase("same_names.gltf");
    QCOMPARE(lightNamed(scene, "Lamp").position.x, -1);
    QCOMPARE(lightNamed(scene, "Lamp").intensity, 1);
    QCOMPARE(lightNamed(scene, "Lamp 2").position.x, 1);
    QCOMPARE(lightNamed(scene, "Lamp 2").intensity, 2);
}

void LightImportTest::defaultConeIgnoresTheNodesScale()
{
    const Light light = openCase("default_cone.gltf").lights.at(0);
    QCOMPARE(glm::vec2(light.innerAngle, light.outerAngle), glm::vec2(0, 45));
    QCOMPARE(light.edge, ConeEdge::Squared);
    QCOMPARE(light.position, glm::vec3(0, 1, 0));
    QCOMPARE(light.direction, glm::vec3(0, -1, 0));
    QCOMPARE(light.intensity, 1);
}

void LightImportTest::fileWithOnlyLightsOpens()
{
    const Scene scene = openCase("lights_only.gltf");
    QVERIFY(scene.objects.empty());
    QCOMPARE(scene.lights.size(), 1);
    QCOMPARE(scene.lights[0].intensity, 0);
    QCOMPARE(scene.lights[0].color, glm::vec3(1, 0.5f, 0));
    QCOMPARE(scene.look.exposure, 0);
}

void LightImportTest::blenderRigIsTheSameInEachFormat_data()
{
    QTest::addColumn<float>("spotIntensity");
    QTest::newRow("blender_rig.glb") << 10870.3f;
    QTest::newRow("blender_rig.fbx") << 10870.3f / 683; // As is the sun: 1 in place of 683.
    QTest::newRow("blender_rig.dae") << 200.0f;
}

void LightImportTest::blenderRigIsTheSameInEachFormat()
{
    QFETCH(float, spotIntensity);
    const Scene scene = openCase(QTest::currentDataTag());
    COMPARE_NEAR(worldBounds(scene).max - worldBounds(scene).min, 8, 1, 8);
    QCOMPARE(scene.lights.size(), 3);
    const Light spot = lightNamed(scene, "Spot");
    COMPARE_NEAR(spot.position, 2, 3, 0);
    COMPARE_NEAR(spot.direction, -0.6, -0.8, 0);
    COMPARE_NEAR(spot.color, 1, 0.5, 0.25);
    COMPARE_NEAR(glm::vec3(spot.innerAngle, spot.outerAngle, spot.intensity / spotIntensity), 22.5, 30, 1);
    COMPARE_NEAR(lightNamed(scene, "Bulb").position, -2, 1.5, 1);
    COMPARE_NEAR(lightNamed(scene, "Sun").direction, 0, -0.8, -0.6);

    // The middle of the spot's pool on the floor, 3.75 m from it, is neither black nor blown out.
    const float pool = std::exp2(scene.look.exposure) * spot.intensity * falloff(spot, 3.75f) * 0.8f;
    QVERIFY2(pool > 0.2f && pool < 1, qPrintable(numberText(pool)));
    COMPARE_NEAR(std::exp2(scene.look.exposure) * scene.look.background, Look().background);
}

void LightImportTest::spotFrom3dsKeepsItsPoseAndCone()
{
    const auto floats = [](const std::vector<float>& values) {
        QByteArray bytes(std::ssize(values) * 4, 0);
        qToLittleEndian<float>(values.data(), std::ssize(values), bytes.data());
        return bytes;
    };
    const auto chunk = [](quint16 id, const QByteArray& body) {
        QByteArray head(6, 0);
        qToLittleEndian(id, head.data());
        qToLittleEndian(quint32(head.size() + body.size()), head.data() + 2);
        return head + body;
    };
    // Z is up. The spot's chunk holds its target, then the full angles of its hotspot and its falloff.
    const QByteArray light =
        floats({1, 2, 3}) + chunk(0x0010, floats({1, 0.5f, 0})) + chunk(0x4610, floats({1, 2, 0, 40, 60}));
    const QByteArray triangle = chunk(0x4110, QByteArray::fromHex("0300") + floats({0, 0, 0, 1, 0, 0, 0, 1, 0})) +
                                chunk(0x4120, QByteArray::fromHex("0100 0000 0100 0200 0000"));
    const auto named = [&](const QByteArray& name, const QByteArray& body) {
        return chunk(0x4000, name + '\0' + body);
    };
    const QByteArray file =
        chunk(0x4D4D, chunk(0x3D3D, named("Floor", chunk(0x4100, triangle)) + named("Spot", chunk(0x4600, light))));
    const ScratchFolder folder;
    const Light spot = lightNamed(loadScene(folder.write("spot.3ds", file)).scene, "Spot");
    COMPARE_NEAR(spot.position, 1, 3, -2);
    COMPARE_NEAR(spot.direction, 0, -1, 0);
    COMPARE_NEAR(spot.color, 1, 0.5, 0);
    COMPARE_NEAR(glm::vec3(spot.innerAngle, spot.outerAngle, spot.intensity), 20, 30, 1);
}

void LightImportTest::fbxAreaLightTakesItsSizeFromItsNode()
{
    const ScratchFolder folder;
    const auto panelWith = [&](const QByteArray& ofLight, const QByteArray& ofNode) {
        const QByteArray text = fbxLightWith("P: \"LightType\", \"enum\", \"\", \"\",3\n" + ofLight,
                                             "P: \"Lcl Scaling\", \"Lcl Scaling\", \"\", \"A\",50,20,10\n" + ofNode);
        return lightNamed(loadScene(folder.write("panel.fbx", text)).scene, "Panel");
    };
    const Light light = panelWith("", R"(P: "Lcl Rotation", "Lcl Rotation", "", "A",0,30,0)");
    QVERIFY(light.type == LightType::Area && light.shape == AreaShape::Rectangle);
    COMPARE_NEAR(glm::vec3(light.width, light.height, light.intensity), 1, 0.2, 3);
    COMPARE_NEAR(light.position, 0, 2, 0);
    COMPARE_NEAR(light.direction, 0, -1, 0);
    COMPARE_NEAR(axesOf(light)[0], std::sqrt(0.75), 0, -0.5);
    COMPARE_NEAR(light.color, 1, 0.5, 0);

    const Light fromMaya = panelWith("", R"(P: "PostRotation", "Vector3D", "Vector", "",-90,0,0)");
    COMPARE_NEAR(glm::vec3(fromMaya.width, fromMaya.height, fromMaya.roll), 1, 0.4, 0);
    COMPARE_NEAR(fromMaya.direction, 0, 0, -1);

    const Light ball = panelWith(R"(P: "AreaLightShape", "enum", "", "",1)", "");
    QCOMPARE(ball.type, LightType::Point);
    QCOMPARE(ball.radius, 0.5f);
}

void LightImportTest::fbxSpotFindsItsGobo()
{
    const ScratchFolder folder;
    QImage picture(2, 2, QImage::Format_RGB32);
    picture.fill(Qt::red);
    picture.save(folder.path("logo.png"));
    const QByteArray text = fbxLightWith(R"(P: "LightType", "enum", "", "",2
        P: "FileName", "KString", "", "", "C:\Stage\logo.png")",
                                         "");
    const Light spot = lightNamed(loadScene(folder.write("spot.fbx", text)).scene, "Panel");
    QCOMPARE(spot.gobo.path, folder.path("logo.png"));
    QVERIFY(spot.gobo.loaded);
}

void LightImportTest::blenderPanelKeepsItsSizeRollAndPower_data()
{
    QTest::addColumn<float>("width");
    QTest::addColumn<float>("height");
    // The panel is 1.5 by 0.8 m, and scaled by 2 and 0.5. FBX holds only the scale.
    QTest::newRow("blender_panels.dae") << 3.0f << 0.4f;
    QTest::newRow("blender_panels.fbx") << 2.0f << 0.5f;
}

void LightImportTest::blenderPanelKeepsItsSizeRollAndPower()
{
    QFETCH(float, width);
    QFETCH(float, height);
    const auto [scene, warnings] = loadScene(casePath(QTest::currentDataTag()));
    const Light panel = lightNamed(scene, "Panel");
    QVERIFY(panel.type == LightType::Area && panel.shape == AreaShape::Rectangle);
    COMPARE_NEAR(glm::vec3(panel.width, panel.height, panel.roll), width, height, 30);
    COMPARE_NEAR(panel.position, 0, 1, 3);
    COMPARE_NEAR(panel.direction, 0, 0, -1);
    QCOMPARE(warnings.join('\n').contains("size of the area light \"Panel\""), width == 2);
    // The panel has 100 W and the bulb 10 W.
    const auto lumensOf = [](const Light& light) { return light.intensity * falloff(light, 2) * solidAngle(light); };
    COMPARE_NEAR(glm::vec3(lumensOf(panel) / lumensOf(lightNamed(scene, "Bulb"))), 10);
}

void LightImportTest::colladaKeepsDiscsAndRadii()
{
    // Only later versions of Blender write the radius.
    const QByteArray text = contentsOf(casePath("blender_panels.dae"))
                                .replace("<bias ", "<radius>0.2</radius><bias ")
                                .replace("<linear_attenuation>0<", "<linear_attenuation>0.5<");
    const Scene scene = loadScene(ScratchFolder().write("a.dae", text)).scene;
    const Light disc = lightNamed(scene, "Disc");
    QCOMPARE(disc.shape, AreaShape::Disc);
    COMPARE_NEAR(glm::vec3(disc.width, disc.linear, disc.radius), 0.6, 0.5, 0);
    COMPARE_NEAR(disc.direction, 0, -1, 0);
    QCOMPARE(lightNamed(scene, "Bulb").radius, 0.2f);
    QVERIFY(!hasSize(lightNamed(scene, "Sun")));
}

void LightImportTest::gltfProfileGivesItsCandela()
{
    const ScratchFolder folder;
    const QString profile = folder.write("a lamp.ies", "TILT=NONE\n1 -1 1 2 1 1 2 0 0 0 1 1 9\n0 90\n0\n400 0");
    const auto [scene, warnings] = loadScene(folder.write("a.gltf", R"({"asset": {"version": "2.0"},
        "extensionsUsed": ["EXT_lights_ies"],
        "extensions": {"EXT_lights_ies": {"lights": [{"uri": "a%20lamp.ies"}, {"uri": "gone.ies"}]}},
        "nodes": [{"name": "Lamp", "rotation": [0, 0, 0.7071068, 0.7071068],
                   "extensions": {"EXT_lights_ies": {"light": 0, "multiplier": 0.5, "color": [1, 0.5, 0]}}},
                  {"extensions": {"EXT_lights_ies": {"light": 1}}}]})"));
    QCOMPARE(scene.lights.size(), 1);
    const Light& lamp = scene.lights[0];
    QCOMPARE(lamp.profile.path, profile);
    QVERIFY(lamp.profile.loaded);
    COMPARE_NEAR(lamp.intensity * lamp.color, 200, 100, 0);
    COMPARE_NEAR(lamp.direction, 0, 0, -1);
    COMPARE_NEAR(axesOf(lamp)[0], 0, 1, 0);
    VERIFY_CONTAINS(warnings.join('\n'), "gone.ies: no such file");
}

void LightImportTest::mayaCameraKeepsItsLensAndAim()
{
    const ScratchFolder folder;
    const Scene scene = loadScene(folder.write("lens.fbx", R"(; FBX 7.4.0 project file
        FBXHeaderExtension: {
            FBXVersion: 7400
        }
        Objects: {
            NodeAttribute: 1, "NodeAttribute::", "Camera" {
                Properties70: {
                    P: "AspectWidth", "double", "Number", "",200
                    P: "AspectHeight", "double", "Number", "",100
                    P: "FilmWidth", "double", "Number", "",2
                    P: "FocalLength", "Number", "", "A",12.7
                }
            }
            Model: 2, "Model::Eye", "Camera" {
                Properties70: {
                    P: "PostRotation", "Vector3D", "Vector", "",0,-90,0
                }
            }
        }
        Connections: {
            C: "OO",2,0
            C: "OO",1,2
        }
        )"))
                            .scene;
    // The film is 25.4 mm high, and half that behind the lens.
    COMPARE_NEAR(glm::vec3(scene.cameras.at(0).fov), 90);
    COMPARE_NEAR(scene.cameras[0].target, 0, 0, -1);
}

void LightImportTest::binaryMayaFileAgrees()
{
    const QString path = CHIARO_SOURCE_DIR "/../shared/scenes/maya_lights/maya_camera_light_axes_y_up_7700_binary.fbx";
    if (!QFileInfo::exists(path))
        QSKIP("../shared/scenes is absent");
    const Scene scene = loadScene(path).scene;
    // A 35 mm lens, on film that is 36 mm wide and cut to 16:9.
    COMPARE_NEAR(glm::vec3(scene.cameras.at(0).fov), glm::degrees(2 * std::atan(18.0 / 35 * 9 / 16)));
    COMPARE_NEAR(scene.cameras[0].target, 0, 0, -1);
    COMPARE_NEAR(scene.lights.at(0).direction, 0, 0, -1);
}

void LightImportTest::ambientLightGivesOnlyAmbient()
{
    const ScratchFolder folder;
    const auto [scene, warnings] = loadScene(folder.write("sky.dae", R"(<?xml version="1.0"?><COLLADA version="1.4.1">
        <library_lights><light id="l"><technique_common><ambient><color>0.1 0.2 0.4</color></ambient>
        </technique_common></light></library_lights><library_visual_scenes><visual_scene id="s">
        <node id="Sky"><instance_light url="#l"/></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>)"));
    const Light light = lightNamed(scene, "Sky");
    QVERIFY(light.type == LightType::Directional && !light.shadows);
    COMPARE_NEAR(light.intensity * light.color * light.ambient, 0.1, 0.2, 0.4);
    COMPARE_NEAR(light.diffuse + light.specular, 0);
    VERIFY_CONTAINS(warnings.join('\n'), "ambient light \"Sky\"");
}

void LightImportTest::gltfCameraKeepsItsPose()
{
    const ScratchFolder folder;
    const Scene scene =
        loadScene(folder.write("camera.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "scene": 0, "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5235988, "aspectRatio": 2, "znear": 1}}],
        "nodes": [{"children": [1], "rotation": [0, 0.7071068, 0, 0.7071068]},
                  {"name": "Eye", "camera": 0, "translation": [0, 1, 5]}]})"))
            .scene;
    const Camera& camera = scene.cameras.at(0);
    QCOMPARE(camera.name, "Eye");
    COMPARE_NEAR(camera.position, 5, 1, 0);
    COMPARE_NEAR(glm::normalize(camera.target - camera.position), -1, 0, 0);
    QCOMPARE(camera.fov, 30.0f);
}

void LightImportTest::colladaCameraWithoutAnAngleGetsTheDefault()
{
    const ScratchFolder folder;
    const Scene scene = loadScene(folder.write("camera.dae", R"(<?xml version="1.0"?><COLLADA version="1.4.1">
        <library_cameras><camera id="c"><optics><technique_common><perspective><znear>1</znear></perspective>
        </technique_common></optics></camera></library_cameras><library_visual_scenes><visual_scene id="s">
        <node id="Eye"><instance_camera url="#c"/></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>)"))
                            .scene;
    QCOMPARE(scene.cameras.at(0).fov, 50);
}

void LightImportTest::exposureIgnoresLightsShutInside()
{
    Scene scene;
    scene.objects.emplace_back().scale = {-1, 1, 1};
    scene.lights.resize(2);
    scene.lights[0].intensity = 1024;
    scene.lights[0].ambient = scene.lights[1].ambient = glm::vec3(0);
    scene.lights[1].type = LightType::Directional;
    scene.lights[1].intensity = 16;
    QCOMPARE(suitableExposure(scene), -4);
    scene.lights.pop_back();
    QCOMPARE(suitableExposure(scene), -10);
}

void LightImportTest::starterRigSuitsAnySize()
{
    const ScratchFolder folder;
    for (const char* size : {"0.001", "1", "100000"}) {
        const QString text = QString("v 0 0 0\nv %1 0 0\nv 0 %1 0\nf 1 2 3\n").arg(size);
        const Scene scene = loadScene(folder.write("a.obj", text.toUtf8())).scene;
        float strength = 0;
        for (const Light& light : scene.lights) {
            QCOMPARE(errorFrom([&] { validate(light); }), QString());
            QVERIFY(givesAmbient(light));
            strength += light.intensity * falloff(light, glm::distance(light.position, worldBounds(scene).center()));
        }
        QVERIFY2(strength > 0.5f && strength < 1.5f, size);
    }
}

void LightImportTest::mergingKeepsNamesApartAndDropsTheStarterRig()
{
    Scene scene;
    mergeImported(scene, openCase("backslash.obj"));
    QCOMPARE(scene.lights.size(), 3);
    mergeImported(scene, openCase("backslash.obj"));
    QCOMPARE(scene.lights.size(), 3);
    QCOMPARE(scene.objects.at(1).name, "backslash 2");

    const Scene bright = openCase("blender_rig.glb");
    mergeImported(scene, bright);
    mergeImported(scene, bright);
    QCOMPARE(scene.lights.size(), 9);
    QCOMPARE(lightNamed(scene, "Spot 2").intensity, lightNamed(bright, "Spot").intensity);
    QCOMPARE(scene.look.exposure, bright.look.exposure);
}

QTEST_GUILESS_MAIN(LightImportTest)
#include "light_import_test.moc"
