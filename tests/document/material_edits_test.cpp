#include "model/document/document.h"
#include "model/files/scene_file.h"
#include "model/io/document/settings.h"
#include "model/scene/parts.h"
#include "tests/document/house.h"
#include "tests/scratch_folder.h"

using namespace chiaro;

namespace {

LoadedScene openHouse(const ScratchFolder& folder, const QByteArray& more = {})
{
    folder.write("house.mtl", houseMtl());
    folder.write("house.obj", houseObj());
    return loadScene(folder.writeDocument(R"("objects": [{"name": "House", "source": "house.obj")" + more + "}]"));
}

std::optional<ModelMaterial> changedMaterial(const Object& object, const QString& name)
{
    return changedMaterialOf(object, *std::ranges::find(modelOf(object).parts, name, &Part::name));
}

} // namespace

class MaterialEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aPartsEditsGoOverTheObjects()
    {
        const ScratchFolder folder;
        const auto [scene, warnings] = openHouse(folder, R"(, "roughness": 0.25, "metallic": 1, "glowColor": [1, 0, 0],
            "color": null, "parts": {"Roof": {"roughness": 0.75, "glow": 4}})");
        QCOMPARE(warnings, QStringList());
        const ModelMaterial roof = changedMaterial(scene.objects[0], "Roof").value_or(ModelMaterial());
        QCOMPARE(roof.pbr.roughness, 0.75f);
        QCOMPARE(roof.pbr.metallic, 1);
        QCOMPARE(roof.emissive, glm::vec3(4, 0, 0));
        const ModelMaterial floor = changedMaterial(scene.objects[0], "Floor").value_or(ModelMaterial());
        QCOMPARE(floor.pbr.roughness, 0.25f);
        QCOMPARE(floor.pbr.baseColor, glm::vec3(1));
        QCOMPARE(floor.emissive, glm::vec3(0));

        const MaterialEdits shown = materialValuesOf(scene.objects[0], {"Roof"});
        QVERIFY(shown.roughness == 0.75f && shown.metallic == 1 && shown.color == roof.pbr.baseColor);
        QVERIFY(materialValuesOf(scene.objects[0], {}).roughness == 0.25f);
    }

    void onlyWhatIsSetIsSaved()
    {
        const ScratchFolder folder;
        Scene scene = openHouse(folder).scene;
        const QByteArray plain = writeDocument(scene, QDir::root());
        Object& house = scene.objects[0];
        const Property<MaterialEdits>& glass = *findProperty<MaterialEdits>(u"transmission");
        setMaterialEdit(house, {"Roof"}, glass, 0.5f);
        QVERIFY(!changedMaterial(house, "Floor"));
        VERIFY_CONTAINS(writeDocument(scene, QDir::root()).simplified(),
                        R"("parts": { "Roof": { "visible": true, "castsShadows": true, "transmission": 0.5 } })");
        setMaterialEdit(house, {"Roof"}, glass, {});
        QCOMPARE(writeDocument(scene, QDir::root()), plain);
    }

    void editsAndSwitchesKeepEachOther()
    {
        const ScratchFolder folder;
        Object house = openHouse(folder).scene.objects[0];
        setMaterialEdits(house, {"Roof", "Floor"}, {.glow = 2});
        setSwitch(house, {"Roof"}, &PartOverride::visible, false);
        showAllParts(house);
        QVERIFY(materialEditsOf(house, {"Roof"}).glow == 2);
        setSwitch(house, {"Floor"}, &PartOverride::castsShadows, false);
        setMaterialEdits(house, {"Roof", "Floor"}, {});
        QCOMPARE(house.parts.keys(), QStringList("Floor"));
    }

    void settingsReachObjectsAndParts()
    {
        const ScratchFolder folder;
        const Scene scene = openHouse(folder, R"(, "glow": 3)").scene;
        const Object house = withSettings(scene, {"objects.House.parts.Roof.color=0.25", "objects.House.glow=none",
                                                  "objects.House.material.metallic=1"})
                                 .objects[0];
        QVERIFY(house.parts["Roof"].material == MaterialEdits{.color = glm::vec3(0.25f)});
        QVERIFY(house.whole.material == MaterialEdits{.metallic = 1} && !house.material);
        VERIFY_CONTAINS(errorFrom([&] { withSettings(scene, {"objects.House.parts.Roof.roughnes=1"}); }),
                        R"(did you mean "roughness")");
    }

    void refusesValuesOutOfLimits()
    {
        const ScratchFolder folder;
        VERIFY_CONTAINS(errorFrom([&] { openHouse(folder, R"(, "parts": {"Roof": {"metallic": 2}})"); }),
                        "objects[0].parts.Roof.metallic must be none or a number from 0 to 1, not 2");
        VERIFY_CONTAINS(errorFrom([&] { openHouse(folder, R"(, "color": 1)"); }), "objects[0].color must be");
        Document document;
        document.reset(openHouse(folder).scene);
        for (const PartNames& parts : {PartNames(), PartNames{"Roof"}}) {
            const auto edit = [&](Scene& scene) { setMaterialEdits(scene.objects[0], parts, {.glow = -1}); };
            VERIFY_CONTAINS(errorFrom([&] { document.edit("Glow", edit); }), "glow must be");
        }
    }
};

QTEST_GUILESS_MAIN(MaterialEditsTest)
#include "material_edits_test.moc"
