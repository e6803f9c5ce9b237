#include "model/document/document.h"
#include "model/document/scene_differences.h"
#include "model/document/scene_edits.h"
#include "model/files/scene_file.h"
#include "model/io/document/light_transfer.h"
#include "model/io/document/settings.h"
#include "model/scene/comparison.h"
#include "model/scene/light_links.h"
#include "tests/document/house.h"
#include "tests/scratch_folder.h"

#include <QRandomGenerator>

using namespace chiaro;

namespace {

const QByteArray linkedMembers = R"(
    "objects": [{"name": "House", "source": "house.obj"}, {"name": "Ball", "shape": "sphere"}],
    "lights": [{"name": "Key", "type": "spot", "only": [{"object": "Ball"}, {"object": "House", "part": "Roof"}]},
               {"name": "Moon", "type": "directional"}, {"name": "Sun", "type": "directional"},
               {"name": "Sky", "type": "environment", "image": ":/environments/sky", "sun": "Sun"}],
    "variants": [{"name": "Dusk", "lights": [{"name": "Key", "type": "spot", "except": [{"object": "Ball"}]}]}])";

LoadedScene openLinked(const ScratchFolder& folder, const QByteArray& members = linkedMembers)
{
    folder.write("house.mtl", houseMtl());
    folder.write("house.obj", houseObj());
    return loadScene(folder.writeDocument(members));
}

QString labelsOf(const Scene& scene, const LightLinks& links)
{
    QStringList labels;
    for (const LightLink& link : links)
        labels << linkLabel(scene, link) + (linkProblem(scene, link).isEmpty() ? "" : "?");
    return labels.join(", ");
}

void renameObject(Scene& scene, int row, const QString& name)
{
    editValue(scene, scene.objects[row], *findProperty<Object>(u"name"), name);
}

Scene writtenAndRead(const Scene& scene)
{
    return readDocument(writeDocument(scene, QDir::root()), QDir::root()).scene;
}

void paste(Document& document, const QByteArray& copied)
{
    document.edit("Paste", [&](Scene& scene) { appendLights(scene, readLightsDocument(copied).scene); });
}

} // namespace

class LightLinksTest : public QObject {
    Q_OBJECT

private slots:
    void exceptWinsOverOnly()
    {
        Light light;
        QVERIFY(shinesOn(light, "House", "Roof"));
        light.only = {{"House"}};
        light.except = {{"House", "Roof"}};
        QVERIFY(shinesOn(light, "House", "Floor"));
        QVERIFY(!shinesOn(light, "House", "Roof"));
        QVERIFY(!shinesOn(light, "Ball", ""));
    }

    void listsHoldAnObjectOrItsParts()
    {
        const ScratchFolder folder;
        const Scene scene = openLinked(folder).scene;
        const Object& house = scene.objects[0];
        LightLinks links{{"Ball"}};
        setListed(links, house, {"Roof"}, true);
        setListed(links, house, {"Roof"}, true);
        QCOMPARE(labelsOf(scene, links), "Ball, House / Roof");
        setListed(links, house, {}, true);
        setListed(links, house, {"Floor"}, true);
        QCOMPARE(labelsOf(scene, links), "Ball, House");
        setListed(links, house, {"Roof"}, false);
        QCOMPARE(labelsOf(scene, links), "Ball, House / Floor");
        setListed(links, house, {}, false);
        QCOMPARE(labelsOf(scene, links), "Ball");
    }

    void theFileHoldsPresentNames()
    {
        const ScratchFolder folder;
        auto [scene, warnings] = openLinked(folder);
        QCOMPARE(warnings, QStringList());
        renameObject(scene, 1, "Orb");
        renameObject(scene, 0, "Ball");
        scene.lights[2].name = "Noon";
        const QByteArray saved = writeDocument(scene, QDir::root());
        VERIFY_CONTAINS(saved, R"({"object": "Orb"},)");
        VERIFY_CONTAINS(saved, R"({"object": "Ball", "part": "Roof"})");
        VERIFY_CONTAINS(saved, R"("sun": "Noon")");
        Scene again = writtenAndRead(scene);
        QCOMPARE(labelsOf(again, again.lights[0].only), "Orb, Ball / Roof");
        QCOMPARE(again.lights[3].sun, again.lights[2].id);
        restoreVariant(again, "Dusk");
        QCOMPARE(labelsOf(again, again.lights[0].except), "Orb");
    }

    void anyMixOfNamesAndIdsReadsBack()
    {
        QRandomGenerator random(12);
        const QStringList words{"A", "B", "A 2", "C"};
        const auto word = [&] { return words[random.bounded(words.size())]; };
        for (int round = 0; round < 300; ++round) {
            Scene scene;
            for (int i = 0; i < 3; ++i)
                scene.objects.push_back({.name = word(), .id = word(), .material = {}});
            scene.lights = {{.name = "Key", .only = {{word()}, {word(), "Leg"}}}};
            assignIds(scene);
            QVERIFY2(writtenAndRead(scene) == scene, writeDocument(scene, QDir::root()));
        }
    }

    void surviveDeletingAndDuplicating()
    {
        const ScratchFolder folder;
        Document document;
        document.reset(openLinked(folder).scene);
        const Scene& now = document.scene();
        document.edit("Duplicate", [](Scene& scene) {
            duplicateRows(scene.objects, {1});
            duplicateRows(scene.lights, {0});
        });
        QCOMPARE(labelsOf(now, now.lights[1].only), "Ball, House / Roof");
        document.edit("Delete", [](Scene& scene) { removeRows(scene.objects, {1}); });
        QCOMPARE(labelsOf(now, now.lights[0].only), "Ball?, House / Roof");
        QVERIFY(!shinesOn(now.lights[0], now.objects[1].id, {}));
        document.undo();
        QCOMPARE(labelsOf(now, now.lights[0].only), "Ball, House / Roof");
    }

    void outliveAPartThatAReloadDrops()
    {
        const ScratchFolder folder;
        Document document;
        document.reset(openLinked(folder).scene);
        const Scene& now = document.scene();
        const auto labelsAfterReload = [&](const QByteArray& obj) {
            folder.write("house.obj", obj);
            document.replaceAsset(loadScene(folder.path("scene.chiaro")).scene.objects[0].source);
            return labelsOf(now, now.lights[0].only);
        };
        QCOMPARE(labelsAfterReload(houseObj().replace("Roof", "Lid")), "Ball, House / Roof?");
        QCOMPARE(labelsAfterReload(houseObj(3)), "Ball, House / Roof");
    }

    void pastingFindsObjectsAndSunsByName()
    {
        const ScratchFolder folder;
        Scene source = openLinked(folder).scene;
        renameObject(source, 1, "Hero");
        source.lights[2].name = "Noon";
        Document other;
        other.reset(openLinked(folder, R"(
            "objects": [{"name": "Ball", "shape": "cube"}, {"name": "Hero", "id": "Cube", "shape": "cube"}],
            "lights": [{"name": "Noon", "id": "First", "type": "directional"}])")
                        .scene);
        const Scene& now = other.scene();
        paste(other, lightsDocument(source, {0, 3}));
        QCOMPARE(labelsOf(now, now.lights[1].only), "Hero, House / Roof?");
        QCOMPARE(now.lights[2].sun, "First");

        paste(other, lightsDocument(source, {2, 3}));
        paste(other, lightsDocument(source, {2, 3}));
        QCOMPARE(now.lights[4].sun, now.lights[3].id);
        QCOMPARE(now.lights[6].sun, now.lights[5].id);

        other.edit("Rename", [](Scene& scene) { renameObject(scene, 0, "House"); });
        QCOMPARE(now.lights[1].only[1].object, now.objects[0].id);
    }

    void importedLightsKeepToTheirOwnObjects()
    {
        const ScratchFolder folder;
        Scene scene = openLinked(folder).scene;
        mergeImported(scene, openLinked(folder).scene);
        QCOMPARE(labelsOf(scene, scene.lights[0].only), "Ball, House / Roof");
        QCOMPARE(labelsOf(scene, scene.lights[4].only), "Ball 2, House 2 / Roof");
        QCOMPARE(scene.lights[7].sun, scene.lights[6].id);
    }

    void unknownNamesAreKeptWithAHint()
    {
        const ScratchFolder folder;
        const auto [scene, warnings] = openLinked(folder, R"(
            "objects": [{"name": "House", "source": "house.obj"}],
            "lights": [{"name": "Sun", "type": "directional", "only": [{"object": "Hose", "weight": 2}],
                        "except": [{"object": "House", "part": "Rof"}]},
                       {"name": "Sky", "type": "environment", "image": ":/environments/sky", "sun": "Sunn"}])");
        QCOMPARE(warnings, QStringList({
                               R"(lights[0].only[0].weight is not a known key and has no effect)",
                               R"(lights.Sun.only: no object is named "Hose" (did you mean "House"?))",
                               R"(lights.Sun.except: House has no part named "Rof" (did you mean "Roof"?))",
                               R"(lights.Sky.sun: no directional light is named "Sunn" (did you mean "Sun"?))",
                           }));
        const QByteArray saved = writeDocument(scene, QDir::root());
        for (const char* kept : {R"({"object": "Hose", "weight": 2})", R"("part": "Rof")", R"("sun": "Sunn")"})
            VERIFY_CONTAINS(saved, kept);
    }

    void refusesWhatIsNoListOfLinks_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* json, const char* message) { QTest::newRow(json) << message; };
        row(R"("Ball")", "lights[0].only must be a list");
        row(R"(["Ball"])", "lights[0].only[0] must be an object");
        row(R"([{"object": "Ball"}, {"part": "Roof"}])", "lights[0].only[1].object is missing");
        row(R"([{"object": "Ball", "part": 3}])", "lights[0].only[0].part must be text, not 3");
    }

    void refusesWhatIsNoListOfLinks()
    {
        QFETCH(QString, message);
        const ScratchFolder folder;
        const QByteArray members = R"("lights": [{"type": "point", "only": )" + QByteArray(QTest::currentDataTag());
        VERIFY_CONTAINS(errorFrom([&] { openLinked(folder, members + "}]"); }), message);
    }

    void settingsNameLinksAndSuns()
    {
        const ScratchFolder folder;
        Scene scene = openLinked(folder).scene;
        renameObject(scene, 1, "In/out, left");
        scene.lights[1].name = "Luna";
        const auto listed = [&](const QString& text) {
            return labelsOf(scene, withSettings(scene, {"lights.Key.only=" + text}).lights[0].only);
        };
        QCOMPARE(listed("House/Floor, House/Roof"), "House / Floor, House / Roof");
        QCOMPARE(listed("In/out, left"), "In/out, left");
        QCOMPARE(listed(R"([{"object": "In/out, left"}, {"object": "House"}])"), "In/out, left, House");
        QCOMPARE(listed("none"), "");
        QCOMPARE(listed("[]"), "");
        VERIFY_CONTAINS(errorFrom([&] { listed("Hose/Roof"); }), R"(did you mean "House")");
        VERIFY_CONTAINS(errorFrom([&] { listed("House/Rof"); }), R"(did you mean "Roof")");
        VERIFY_CONTAINS(errorFrom([&] { listed(R"([{"object": "House", "prt": "Roof"}])"); }), R"(mean "part")");
        VERIFY_CONTAINS(errorFrom([&] { listed(R"([{"object": "House")"); }), "not valid JSON");
        VERIFY_CONTAINS(errorFrom([&] { withSettings(scene, {"lights.Key.exept=House"}); }), R"(mean "except")");

        QCOMPARE(withSettings(scene, {"lights.Sky.sun=Luna"}).lights[3].sun, "Moon");
        QCOMPARE(withSettings(scene, {"lights.Sky.sun=none"}).lights[3].sun, "");
        VERIFY_CONTAINS(errorFrom([&] { withSettings(scene, {"lights.Sky.sun=Key"}); }), "no directional light");
    }

    void differencesShowNames()
    {
        const ScratchFolder folder;
        Scene a = openLinked(folder).scene;
        renameObject(a, 1, "Orb");
        a.lights[1].name = "Luna";
        a.lights[0].gobo.path = "/art/leaves.png";
        a.lights[0].profile.path = "/old/lamp.ies";
        const Scene b = withSettings(a, {"lights.Key.only=Orb", "lights.Sky.sun=Luna", "lights.Key.gobo=none",
                                         "lights.Key.profile=/new/lamp.ies"});
        const std::vector<SceneDifference> expected{{"Key: Profile", "/old/lamp.ies", "/new/lamp.ies"},
                                                    {"Key: Gobo", "leaves.png", "None"},
                                                    {"Key: Shines only on", "Orb, House / Roof", "Orb"},
                                                    {"Sky: Sun", "Sun", "Luna"}};
        QVERIFY(differencesBetween(a, b, 10) == expected);
    }
};

QTEST_GUILESS_MAIN(LightLinksTest)
#include "light_links_test.moc"
