#include "model/document/document.h"
#include "model/files/scene_file.h"
#include "model/io/document/settings.h"
#include "model/scene/names.h"
#include "model/scene/property.h"
#include "tests/property_values.h"
#include "tests/scratch_folder.h"

#include <QRandomGenerator>

using namespace chiaro;

namespace {

Scene sceneWithOneOfEach()
{
    Scene scene;
    scene.lights.emplace_back().name = "Key v1.2";
    scene.lights.push_back({.name = awkwardText, .type = LightType::Directional});
    scene.objects.emplace_back().name = "Box";
    scene.objects[0].material.emplace();
    scene.cameras.emplace_back().name = "Main";
    const Lighting dusk{{{.name = "Moon", .id = "Moon", .group = "Sky"}}, {{.name = "Sky"}}};
    scene.variants = {{awkwardText, std::make_shared<const Lighting>(dusk), "AAAA"}};
    scene.view.emplace();
    assignIds(scene);
    return scene;
}

/// Takes each property of `ownerIn(scene)` through a setting, a save, a load and undo.
template <typename Owner, typename OwnerIn>
void checkRoundTrips(const QString& prefix, const OwnerIn& ownerIn)
{
    const ScratchFolder folder;
    QRandomGenerator random(1);
    for (const Property<Owner>& property : properties<Owner>()) {
        const Scene before = sceneWithOneOfEach();
        const Value value = anotherValue(property, property.get(ownerIn(before)), random);
        const QString setting = prefix + property.key + '=' + valueText(value);
        Document document;
        document.reset(before);
        document.edit(property.label, [&](Scene& scene) { scene = withSettings(scene, {setting}); });
        const Scene after = document.scene();
        QVERIFY2(property.get(ownerIn(after)) == value, qPrintable(setting));
        QVERIFY2(after != before || property.choices.size() == 1, qPrintable(setting));
        saveDocument(after, folder.path("a.chiaro"));
        const auto [reopened, warnings] = loadScene(folder.path("a.chiaro"));
        const bool missesFile = property.kind == ValueKind::File && property.appliesTo(ownerIn(after));
        QVERIFY2(reopened == after && warnings.size() == (missesFile ? 1 : 0), qPrintable(setting));
        document.undo();
        QVERIFY2(document.scene() == before, qPrintable(setting));
    }
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void everyPropertySurvivesSetSaveLoadAndUndo();
    void settingsNeedAgreeOnlyAtTheEnd();
    void settingsTakeShortForms();
    void refusesBadSettings_data();
    void refusesBadSettings();
    void uniqueNamesContinueTheSeries();
};

void PropertyTest::everyPropertySurvivesSetSaveLoadAndUndo()
{
    checkRoundTrips<Light>("lights.Key v1.2.", [](const Scene& scene) { return scene.lights[0]; });
    checkRoundTrips<Object>("objects.Box.", [](const Scene& scene) { return scene.objects[0]; });
    checkRoundTrips<Material>("objects.Box.material.",
                              [](const Scene& scene) { return scene.objects[0].material.value_or(Material()); });
    checkRoundTrips<MaterialEdits>("objects.Box.", [](const Scene& scene) { return scene.objects[0].whole.material; });
    checkRoundTrips<Camera>("cameras.Main.", [](const Scene& scene) { return scene.cameras[0]; });
    checkRoundTrips<Look>("look.", [](const Scene& scene) { return scene.look; });
    checkRoundTrips<ComparisonSide>("comparison.a.", [](const Scene& scene) { return scene.comparison.a; });
    checkRoundTrips<ComparisonSide>("comparison.b.", [](const Scene& scene) { return scene.comparison.b; });
}

void PropertyTest::settingsNeedAgreeOnlyAtTheEnd()
{
    const QStringList settings{"lights[0].type=spot", "lights[0].innerAngle=50"};
    VERIFY_CONTAINS(errorFrom([&] { withSettings(sceneWithOneOfEach(), settings); }), "Key v1.2.innerAngle (50)");
    QCOMPARE(withSettings(sceneWithOneOfEach(), settings + QStringList("lights[0].outerAngle=60")).lights[0].innerAngle,
             50);
}

void PropertyTest::settingsTakeShortForms()
{
    const Scene scene = withSettings(sceneWithOneOfEach(), {"lights[0].ambient=0.5", "lights[0].position=[1, 2, 3]",
                                                            "lights[0].range=4", "lights[0].range=none"});
    QCOMPARE(scene.lights[0].ambient, glm::vec3(0.5f));
    QCOMPARE(scene.lights[0].position, glm::vec3(1, 2, 3));
    QVERIFY(!scene.lights[0].range);
}

void PropertyTest::refusesBadSettings_data()
{
    QTest::addColumn<QString>("mention");
    const auto row = [](const char* setting, const char* mention) { QTest::newRow(setting) << mention; };
    row("look.ambiant=flat", "\"ambient\"");
    row("look.ambient=shiny", "flat, improved, wrapped");
    row("look.exposure=1,5", "a number");
    row("look.exposure=nan", "a number");
    row("look.exposure=", "a number");
    row("look.shadows=maybe", "true or false");
    row("cameras.Mian.fov=30", "\"Main\"");
    row("cameras[1].fov=30", "no cameras[1]");
    row("cameras[.fov=30", "no cameras[");
    row("lights.intensity=1", "lights.NAME.KEY");
    row("exposure=1", "look.KEY");
    row("objects.Box.scale=1,2", "three numbers");
    row("objects.Twin.scale=1,2,3", "objects[0]");
}

void PropertyTest::refusesBadSettings()
{
    QFETCH(QString, mention);
    Scene scene = sceneWithOneOfEach();
    scene.objects.emplace_back().name = "Twin";
    scene.objects.emplace_back().name = "Twin";
    const QString setting = QTest::currentDataTag();
    const QString message = errorFrom([&] { withSettings(scene, {setting}); });
    VERIFY_CONTAINS(message, setting);
    VERIFY_CONTAINS(message.mid(setting.size()), mention);
}

void PropertyTest::uniqueNamesContinueTheSeries()
{
    UniqueNames names;
    QStringList claimed;
    for (const char* wanted : {"Key", "Key 3", "Key", "Key", "Key 2", "Fill 7", "Fill 7"})
        claimed << names.claim(wanted);
    QCOMPARE(claimed.join('|'), "Key|Key 3|Key 2|Key 4|Key 5|Fill 7|Fill 8");
}

QTEST_GUILESS_MAIN(PropertyTest)
#include "property_test.moc"
