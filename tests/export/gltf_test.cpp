#include "model/io/gltf/gltf_losses.h"
#include "model/io/gltf/light_fit.h"
#include "model/io/worker/model_import.h"
#include "model/lights/solid_angle.h"
#include "model/scene/scene_assets.h"
#include "tests/model/import_checks.h"
#include "viewport/export/gltf_preview.h"
#include "viewport/gl/headless_context.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace chiaro;

namespace {

Scene sceneOf(const QByteArray& members)
{
    return loadScene(ScratchFolder().writeDocument(members)).scene;
}

Scene studio()
{
    return sceneOf(R"("objects": [{"name": "Floor", "shape": "plane", "scale": [8, 1, 8]},
            {"name": "Ball", "shape": "sphere", "position": [0, 0.5, 0], "castsShadows": false,
             "material": {"diffuse": [0.6, 0.2, 0.1], "ambient": [0.1, 0.2, 0.3], "shininess": 77}}],
        "lights": [{"name": "Key \u0022é\u0022", "type": "spot", "position": [2, 3, 1], "direction": [-2, -3, -1], "range": 9,
                    "color": [2, 1, 0.5], "intensity": 1.5, "group": "Warm", "vendor": {"a": null}},
                   {"name": "Sun", "type": "directional", "direction": [1, -2, 0], "intensity": 0.2, "shadows": false},
                   {"name": "Spare", "type": "point", "enabled": false, "position": [0, 2, 0]}],
        "groups": [{"name": "Warm", "intensity": 0.5}],
        "cameras": [{"name": "Main", "position": [3, 2, 5], "target": [0, 0.5, 0], "fov": 35}],
        "look": {"ambient": "wrapped", "exposure": 0.75, "toneMap": "aces"})");
}

QByteArray exported(const Scene& scene, GltfForm form = GltfForm::Text, GltfContent content = GltfContent::Everything)
{
    return writeGltf(scene, fitGltfLights(scene), content, form);
}

LoadedScene reimported(const QByteArray& bytes)
{
    return loadScene(ScratchFolder().write(bytes.startsWith("glTF") ? "a.glb" : "a.gltf", bytes));
}

ImportedModel withoutExtras(const QByteArray& text)
{
    return importModel(ScratchFolder().write("a.gltf", text), ImportScope::Everything, ignoreProgress);
}

/// `json` with the value at a path such as "nodes/2/name" replaced, as another tool would do it.
QJsonValue edited(const QJsonValue& json, const QString& path, const QJsonValue& value)
{
    if (path.isEmpty())
        return value;
    const QString step = path.section('/', 0, 0);
    const QString rest = path.section('/', 1);
    if (QJsonArray array = json.toArray(); json.isArray()) {
        array[step.toInt()] = edited(array.at(step.toInt()), rest, value);
        return array;
    }
    QJsonObject object = json.toObject();
    object[step] = edited(object.value(step), rest, value);
    return object;
}

LoadedScene reimportedAfter(const QString& path, const QJsonValue& value)
{
    const QJsonValue json = edited(QJsonDocument::fromJson(exported(studio())).object(), path, value);
    return reimported(QJsonDocument(json.toObject()).toJson());
}

/// A lamp with this candela at these angles from the nadir.
QByteArray profileText(const QByteArray& angles, const QByteArray& candelas)
{
    return "TILT=NONE\n1 -1 1 " + QByteArray::number(angles.count(' ') + 1) + " 1 1 2 0 0 0 1 1 9\n" + angles + " 0 " +
           candelas;
}

/// What a plain viewer gets for a light of intensity 100 with these members.
Light plainLightFor(const ScratchFolder& folder, const QByteArray& members)
{
    const QString path = folder.writeDocument(
        R"("lights": [{"intensity": 100, "constant": 0, "linear": 0, "quadratic": 1, )" + members + "}]");
    return withoutExtras(exported(loadScene(path).scene)).lights.at(0);
}

/// Uses all that glTF lacks. Its files are in the folder "project".
Scene richScene(const ScratchFolder& folder)
{
    folder.write("project/lamps/down.ies", profileText("0 90", "1 0"));
    folder.write("project/pair.obj", "o Left\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\no Right\nv 0 0 1\nf 1 2 4\n");
    return loadScene(
               folder.writeDocument(R"("objects": [{"name": "Left", "id": "Old", "shape": "cube", "roughness": 0.125},
            {"name": "Pair", "source": "pair.obj", "parts": {"Right": {"translucency": 0.5, "color": [1, 0, 0], "glow": 7}}}],
        "lights": [{"name": "Box", "type": "area", "width": 2, "height": 0.5, "roll": 20, "visible": true,
                    "only": [{"object": "Left"}, {"object": "Pair", "part": "Left"}]},
                   {"name": "Down", "type": "point", "profile": "lamps/down.ies", "except": [{"object": "Pair"}]},
                   {"name": "Tree", "type": "spot", "gobo": ":/gobos/window", "radius": 0.1},
                   {"name": "Sun", "type": "directional", "angularDiameter": 2},
                   {"name": "Sky", "type": "environment", "image": ":/environments/sky", "sun": "Sun"}])",
                                    "project/scene.chiaro"))
        .scene;
}

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void reimportLosesNothing()
    {
        const Scene scene = studio();
        for (const GltfForm form : {GltfForm::Binary, GltfForm::Text}) {
            auto [back, warnings] = reimported(exported(scene, form));
            QCOMPARE(warnings, QStringList());
            const Object& object = back.objects.at(0);
            const Model& model = modelOf(object);
            QCOMPARE(model.materials[model.meshes[model.parts.at(1).mesh].material].phong, scene.objects[1].material);
            QVERIFY(overrideOf(object, model.parts[0]).castsShadows &&
                    !overrideOf(object, model.parts[1]).castsShadows);
            QCOMPARE(triangleCount(back), triangleCount(scene));
            back.objects = scene.objects;
            QVERIFY(back == scene);
        }
        const Scene lights = reimported(exported(scene, GltfForm::Binary, GltfContent::LightsOnly)).scene;
        QVERIFY(lights.objects.empty() && lights.cameras.empty() && lights.lights == scene.lights);
    }

    void editsInAnotherToolWin()
    {
        const QString key = "extensions/KHR_lights_punctual/lights/0/";
        const Scene original = studio();
        const Scene brighter = reimportedAfter(key + "intensity", 42).scene;
        QCOMPARE(brighter.lights[0].intensity, 42);
        QCOMPARE(brighter.lights[0].constant, 0);
        QCOMPARE(brighter.lights[0].group, QString());
        QVERIFY(brighter.lights[1] == original.lights[1]);
        QVERIFY(reimportedAfter("extensions/KHR_lights_punctual/lights/2/intensity", 3).scene.lights[2].enabled);

        Light moved = original.lights[0];
        moved.position = {7, 8, 9};
        QVERIFY(reimportedAfter("nodes/3/translation", QJsonArray{7, 8, 9}).scene.lights[0] == moved);
        QCOMPARE(reimportedAfter("nodes/3/name", "Lamp").scene.lights[0].name, "Lamp");
        COMPARE_NEAR(reimportedAfter("nodes/3/rotation", QJsonArray{0, 0, 0, 1}).scene.lights[0].direction, 0, 0, -1);
        QCOMPARE(reimportedAfter(key + "spot/outerConeAngle", glm::radians(60.0)).scene.lights[0].outerAngle, 60);
        COMPARE_NEAR(reimportedAfter("nodes/2/translation", QJsonArray{7, 8, 9}).scene.cameras[0].position, 7, 8, 9);
        const Scene green =
            reimportedAfter("materials/0/pbrMetallicRoughness/baseColorFactor", QJsonArray{0, 1, 0, 1}).scene;
        QCOMPARE(firstMaterial(green).phong.diffuse, glm::vec3(0, 1, 0));
    }

    void rolledAndOrthographicCamerasSurviveWithAndWithoutExtras()
    {
        const Scene scene = sceneOf(R"("objects": [{"shape": "cube"}], "cameras": [
            {"name": "Tilted", "position": [3, 2, 5], "roll": -30},
            {"name": "Plan", "position": [0, 9, 0], "target": [0, 4, 0], "roll": 120, "projection": "orthographic"}])");
        const auto halfHeight = [](const Camera& camera) {
            return glm::distance(camera.position, camera.target) * std::tan(glm::radians(camera.fov) / 2);
        };
        const std::vector<Camera> plain = withoutExtras(exported(scene)).cameras;
        QCOMPARE(plain.at(0).roll, -30);
        QCOMPARE(plain.at(1).roll, 120);
        QCOMPARE(plain[1].projection, Projection::Orthographic);
        QCOMPARE(halfHeight(plain[1]), halfHeight(scene.cameras[1]));
        QVERIFY(reimported(exported(scene)).scene.cameras == scene.cameras);
    }

    void damagedExtrasCostOnlyAWarning()
    {
        const auto [scene, warnings] = reimportedAfter("nodes/3/extras/chiaro", R"({"type": "spot", "intensity": -1})");
        VERIFY_CONTAINS(warnings.join('\n'), "extras");
        QCOMPARE(scene.lights.size(), 3);
    }

    void importBringsGroupsAlong()
    {
        Scene scene = studio();
        scene.groups[0].intensity = 3;
        mergeImported(scene, reimported(exported(studio())).scene);
        QCOMPARE(scene.lights.at(3).group, scene.groups.at(1).name);
        QCOMPARE(scene.groups[1].intensity, 0.5f);
        QCOMPARE(scene.lights[0].group, "Warm");
    }

    void gltfLightsExportExactly()
    {
        for (const char* name : {"blender_rig.glb", "shared_light.gltf", "default_cone.gltf", "lights_only.gltf"}) {
            const Scene scene = openCase(name);
            std::vector<Light> back = withoutExtras(exported(scene)).lights;
            assignIds(back);
            QCOMPARE(back.size(), scene.lights.size());
            for (std::size_t i = 0; i < back.size(); ++i) {
                QVERIFY(glm::distance(back[i].direction, scene.lights[i].direction) < 1e-6f);
                back[i].direction = scene.lights[i].direction;
                QVERIFY2(back[i] == scene.lights[i], name);
            }
        }
    }

    void valuesStayWithinGltfsLimits()
    {
        const std::vector<Light> lights = withoutExtras(exported(sceneOf(R"("groups": [{"name": "G", "intensity": 3}],
            "lights": [{"type": "spot", "innerAngle": 25, "outerAngle": 25, "direction": [0.0001, -1, 0]},
                       {"type": "spot", "innerAngle": 0, "outerAngle": 0}, {"type": "point", "enabled": false},
                       {"type": "point", "color": [4, 2, 0], "constant": 0, "linear": 0, "quadratic": 2, "group": "G"}])")))
                                              .lights;
        QVERIFY(lights[0].innerAngle < 25 && lights[0].outerAngle == 25);
        QVERIFY(std::abs(lights[0].direction.x - 0.0001f) < 1e-7f);
        QVERIFY(lights[1].innerAngle < lights[1].outerAngle);
        QCOMPARE(lights[2].intensity, 0);
        QCOMPARE(lights[3].color, glm::vec3(1, 0.5, 0));
        QCOMPARE(lights[3].intensity, 4 * 3 / 2);
    }

    void fitMatchesTheLightWhereItFalls()
    {
        // In the middle of a hollow ball, every surface is one radius away.
        for (const float radius : {0.2f, 3.0f, 40.0f}) {
            Scene scene = sceneOf(R"("objects": [{"shape": "sphere"}], "lights": [{"type": "point"}])");
            scene.objects[0].scale = glm::vec3(2 * radius);
            const float wanted = radius * radius / (1 + 0.09f * radius + 0.032f * radius * radius);
            QVERIFY(std::abs(fitGltfLights(scene)[0].intensity / wanted - 1) < 0.01f);
        }
    }

    void hiddenPartsAreLeftOutAndInstancesStoredOnce()
    {
        Scene scene = openCase("mirrored.gltf");
        scene.objects.push_back(scene.objects[0]);
        scene.objects[1].parts[modelOf(scene.objects[1]).parts[0].name].visible = false;
        const ImportedModel back = withoutExtras(exported(scene));
        QCOMPARE(back.model->meshes.size(), 1);
        QCOMPARE(back.model->parts.size(), 3);
        COMPARE_NEAR(glm::vec3(back.model->parts[2].transform * glm::vec4(1, 0, 1, 1)), -3, 0, 1);
    }

    void wholeMaterialsAndShearSurvive()
    {
        Model model = shapeModel(Shape::Cube);
        model.parts[0].transform[1].x = 2;
        model.meshes[0].vertices[0].normal = glm::vec3(0);
        for (Vertex& vertex : model.meshes[0].vertices) {
            vertex.uv = {glm::vec2(0.25f), glm::vec2(0.5f)};
            vertex.color = {1000, 2000, 3000, 4000};
            vertex.tangent = {0, 32767, 0, -32767};
        }
        ModelMaterial& material = model.materials[0];
        material.emissive = {8, 2, 0};
        material.alphaMode = AlphaMode::Blend;
        material.opacity = 0.5f;
        material.usesVertexColors = true;
        material.transmission = 0.25f;
        material.isDoubleSided = false;
        for (int i = 0; i < mapKindCount; ++i) {
            material.maps[i] = {QImage(2, 2, QImage::Format_RGBA8888), i % 2,
                                glm::mat3x2(1.6f, -1.2f, -1.8f, -2.4f, 0.1f * float(i), 0.2f), Wrap(i % 3),
                                Wrap::Mirror};
            material.maps[i].magFilter = Filter(i % 2);
            material.maps[i].minFilter = Filter(i / 3 % 2);
            material.maps[i].mipFilter = i % 3 < 2 ? std::optional(Filter(i % 3)) : std::nullopt;
            material.maps[i].image.fill(QColor(i, 20, 30, 255 - i));
        }
        Scene scene;
        scene.objects.emplace_back().source.loaded = std::make_shared<Model>(model);

        const Scene back = reimported(exported(scene, GltfForm::Binary)).scene;
        COMPARE_NEAR(worldBounds(back).max, 1.5, 0.5, 0.5);
        const ModelMaterial& result = firstMaterial(back);
        COMPARE_NEAR(result.emissive, material.emissive);
        QVERIFY(result.transmission == 0.25f && !result.isDoubleSided && !result.isUnlit);
        QVERIFY(result.alphaMode == AlphaMode::Blend && result.opacity == 0.5f && result.usesVertexColors);
        const Vertex& vertex = modelOf(back.objects[0]).meshes[0].vertices[0];
        QCOMPARE(vertex.color, glm::u16vec4(1000, 2000, 3000, 4000));
        COMPARE_NEAR(glm::vec3(vertex.tangent) / 32767.0f, glm::normalize(glm::vec3(2, 1, 0)));
        QCOMPARE(vertex.tangent.w, -32767);
        for (int i = 0; i < mapKindCount; ++i) {
            const TextureMap& map = result.maps[i];
            QCOMPARE(map.image, material.maps[i].image);
            QVERIFY(map.wrapU == Wrap(i % 3) && map.wrapV == Wrap::Mirror);
            QVERIFY(map.magFilter == material.maps[i].magFilter && map.minFilter == material.maps[i].minFilter &&
                    map.mipFilter == material.maps[i].mipFilter);
            QCOMPARE(vertex.uv[map.uvSet], glm::vec2(i % 2 ? 0.5f : 0.25f));
            for (int column = 0; column < 3; ++column)
                COMPARE_NEAR(glm::vec3(map.transform[column], 0), material.maps[i].transform[column], 0);
        }
    }

    void previewMeasuresWhatAPlainViewerShows()
    {
        const HeadlessContext context;
        const auto difference = [](const Scene& scene, GltfContent content = GltfContent::Everything) {
            return previewGltf(scene, content, GltfForm::Binary, defaultCamera(scene, 1), {48, 48}).difference;
        };
        Scene scene = openCase("blender_rig.glb");
        scene.look.shading = ShadingModel::Pbr;
        QVERIFY(difference(scene).meanDeltaE < 0.01f);
        QVERIFY(difference(scene, GltfContent::LightsOnly).meanDeltaE < 0.01f);
        for (Light& light : scene.lights)
            light.ambient = glm::vec3(1);
        QVERIFY(difference(scene).meanDeltaE > 1);
    }

    void areaLightsKeepTheirLumens()
    {
        const ScratchFolder folder;
        const Light panel = plainLightFor(folder, R"("type": "area", "width": 3, "direction": [1, 0, 0])");
        QCOMPARE(panel.type, LightType::Spot);
        COMPARE_NEAR(glm::vec3(panel.intensity, panel.outerAngle, solidAngle(panel)), 100, 90, M_PI);
        COMPARE_NEAR(panel.direction, 1, 0, 0);
        const Light tube = plainLightFor(folder, R"("type": "area", "shape": "tube", "radius": 0.1)");
        QCOMPARE(tube.type, LightType::Point);
        COMPARE_NEAR(glm::vec3(tube.intensity), 25 * M_PI);
    }

    void profileBecomesTheNearestCone()
    {
        const ScratchFolder folder;
        const auto fitted = [&](const QByteArray& angles, const QByteArray& candelas,
                                const QByteArray& type = R"("point")") {
            folder.write("lamp.ies", profileText(angles, candelas));
            return plainLightFor(folder,
                                 R"("profile": "lamp.ies", "outerAngle": 40, "innerAngle": 30, "type": )" + type);
        };
        for (const char* type : {R"("point")", R"("spot")"}) {
            const Light narrow = fitted("0 20", "5 5", type);
            QVERIFY(narrow.type == LightType::Spot && std::abs(narrow.outerAngle - 20) < 1.5f);
            const double lumens = 100 * 2 * M_PI * (1 - std::cos(glm::radians(20.0)));
            QVERIFY(std::abs(narrow.intensity * solidAngle(narrow) / lumens - 1) < 0.01);
            COMPARE_NEAR(narrow.direction, 0, -1, 0);
        }
        COMPARE_NEAR(fitted("120 180", "0 5").direction, 0, 1, 0);
        const Light bulb = fitted("0 180", "5 4");
        QVERIFY(bulb.type == LightType::Point && std::abs(bulb.intensity - 90) < 0.1f);
    }

    void goboTintsAndDims()
    {
        const ScratchFolder folder;
        QImage halfRed(2, 1, QImage::Format_RGB32);
        halfRed.fill(Qt::black);
        halfRed.setPixel(0, 0, 0xffff0000);
        halfRed.save(folder.path("gobo.png"));
        const Light spot = plainLightFor(folder, R"("type": "spot", "gobo": "gobo.png")");
        QCOMPARE(spot.outerAngle, 30);
        COMPARE_NEAR(spot.intensity * spot.color / 100.0f, 0.5, 0, 0);
    }

    void environmentBecomesASun()
    {
        const ScratchFolder folder;
        const Light even = plainLightFor(folder, R"("type": "environment")");
        QCOMPARE(even.type, LightType::Directional);
        COMPARE_NEAR(even.direction, 0, -1, 0);
        COMPARE_NEAR(even.color * even.intensity / 100.0f, 1);
        // The half toward +X is red. Turned by 90 degrees about +Y, it is toward -Z.
        folder.write("half.hdr", "#?RADIANCE\n\n-Y 1 +X 2\n" + QByteArray::fromHex("00000000 80000081"));
        const Light half = plainLightFor(folder, R"("type": "environment", "image": "half.hdr", "rotation": 90)");
        COMPARE_NEAR(half.direction, 0, -M_SQRT1_2, M_SQRT1_2);
        COMPARE_NEAR(half.color * half.intensity / 100.0f, (1 + M_SQRT1_2) / 2, 0, 0);
    }

    void skyIsExportedAsItsSunMakesIt()
    {
        const auto standIn = [](const QByteArray& direction) {
            return fitGltfLights(sceneOf(R"("lights": [{"type": "environment", "image": ":/environments/sky"},
                {"type": "directional", "direction": )" +
                                         direction + "}]"))
                .at(0);
        };
        QVERIFY(standIn("[1, -1, 0]").direction.x > 0.1f && standIn("[-1, -1, 0]").direction.x < -0.1f);
        QVERIFY(standIn("[1, 1, 0]").intensity < 0.001f);
    }

    void lossesNameTheirLights()
    {
        QCOMPARE(gltfLosses(studio()), QStringList());
        const QStringList losses = gltfLosses(richScene(ScratchFolder()));
        QCOMPARE(losses.size(), 6);
        for (const char* pattern : {"area.*: Box\\.", "size.*: Tree, Sun\\.", "profiles.*: Down\\.", "gobos.*: Tree\\.",
                                    "environments.*: Sky\\.", "links.*: Box, Down\\."})
            VERIFY_CONTAINS(losses.join('\n'), QRegularExpression(pattern));
    }

    void newValuesAndLinksComeBack()
    {
        const ScratchFolder folder;
        const Scene scene = richScene(folder);
        const auto [back, warnings] = reimported(exported(scene, GltfForm::Binary));
        QCOMPARE(warnings, QStringList());
        // The second "Left" has been given another name.
        QCOMPARE(back.lights.at(0).only, LightLinks({{"a", "Left"}, {"a", "Left 2"}}));
        QCOMPARE(back.lights.at(1).except, LightLinks({{"a", "Left 2"}, {"a", "Right"}}));
        for (std::size_t i = 0; i < scene.lights.size(); ++i) {
            Light light = back.lights.at(i);
            std::tie(light.only, light.except) = std::tie(scene.lights[i].only, scene.lights[i].except);
            for (const LightFileField& field : lightFileFields) {
                QVERIFY(!(light.*field.asset).isMissing());
                (light.*field.asset).loaded = (scene.lights[i].*field.asset).loaded;
            }
            QVERIFY2(light == scene.lights[i], qPrintable(light.name));
        }

        Scene merged = scene;
        merged.lights.clear();
        mergeImported(merged, reimported(exported(scene, GltfForm::Binary, GltfContent::LightsOnly)).scene);
        QCOMPARE(merged.lights.at(0).only, scene.lights[0].only);
    }

    void lightFilesMoveWithTheExport()
    {
        const ScratchFolder folder;
        const Scene scene = richScene(folder);
        const QByteArray relative = writeGltf(scene, fitGltfLights(scene), GltfContent::LightsOnly, GltfForm::Text,
                                              ignoreProgress, folder.path("project/out"));
        QVERIFY(!relative.contains(folder.path().toUtf8()));
        folder.write("project/out/relative.gltf", relative);
        folder.write("project/absolute.gltf", exported(scene));
        QVERIFY(QDir().rename(folder.path("project"), folder.path("moved")));
        for (const char* name : {"moved/out/relative.gltf", "moved/absolute.gltf"})
            QCOMPARE(loadScene(folder.path(name)).scene.lights.at(1).profile.path, folder.path("moved/lamps/down.ies"));
    }

    void materialEditsAreExportedByPart()
    {
        const QByteArray text = exported(richScene(ScratchFolder()));
        QVERIFY(text.contains("KHR_materials_diffuse_transmission"));
        const auto model = withoutExtras(text).model;
        const auto materialOf = [&](int part) {
            return model->materials[model->meshes[model->parts.at(part).mesh].material];
        };
        QCOMPARE(materialOf(0).pbr.roughness, 0.125f);
        QCOMPARE(materialOf(1).translucency, 0);
        QCOMPARE(materialOf(2).translucency, 0.5f);
        COMPARE_NEAR(materialOf(2).pbr.baseColor, 1, 0, 0);
        COMPARE_NEAR(materialOf(2).emissive, 7);
    }

    void refusesToWriteNothing()
    {
        VERIFY_CONTAINS(errorFrom([] { exported({}); }), "nothing");
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "gltf_test.moc"
