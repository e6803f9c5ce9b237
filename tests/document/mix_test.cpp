#include "model/base/error.h"
#include "model/document/document.h"
#include "model/document/mix_edits.h"
#include "model/document/scene_edits.h"
#include "model/document/selection.h"
#include "model/io/document/light_transfer.h"
#include "model/lights/light_mix.h"

#include <QTest>

using namespace chiaro;

class MixTest : public QObject {
    Q_OBJECT

    /// A and B are in a group, B and D are off.
    static Scene rig()
    {
        Scene scene;
        for (const char* name : {"A", "B", "C", "D"})
            scene.lights.emplace_back().name = name;
        scene.lights[0].intensity = 3;
        scene.lights[1].enabled = scene.lights[3].enabled = false;
        groupLights(scene, {0, 1}, "Warm");
        scene.groups[0].intensity = 2;
        scene.groups[0].tint = {1, 0.5f, 0.25f};
        return scene;
    }

    static QString shining(const Scene& scene)
    {
        QString names;
        for (const Light& light : effectiveLights(scene))
            if (light.enabled)
                names += light.name;
        return names;
    }

private slots:
    void groupMultipliesItsLights()
    {
        Scene scene = rig();
        QCOMPARE(LightMix(scene).powerOf(scene.lights[0]), glm::vec3(6, 3, 1.5f));
        QCOMPARE(LightMix(scene).powerOf(scene.lights[2]), glm::vec3(1));
        scene.groups[0].enabled = false;
        QCOMPARE(shining(scene), "C");
    }

    void leavingSoloRestoresWhatWasThere()
    {
        Scene scene = rig();
        toggleSolo(scene, {1, 3});
        QCOMPARE(shining(scene), "BD");
        toggleSolo(scene, {3});
        QCOMPARE(shining(scene), "D");
        toggleSolo(scene, {3});
        QVERIFY(scene == rig());
        soloGroup(scene, "Warm", true);
        QCOMPARE(shining(scene), "A");
        endSolo(scene);
        QVERIFY(scene == rig());
    }

    void deletingAGroupLeavesThePicture()
    {
        for (const bool enabled : {true, false}) {
            Scene scene = rig();
            scene.groups[0].enabled = enabled;
            const std::vector<Light> before = effectiveLights(scene);
            dissolveGroup(scene, 0);
            QVERIFY(scene.groups.empty() && scene.lights == before);
        }
    }

    void lightsFollowARenamedGroup()
    {
        Scene scene = rig();
        groupLights(scene, {2}, "Cool");
        editValue(scene, scene.groups[1], *findProperty<LightGroup>(u"name"), QString("Warm"));
        QCOMPARE(membersOf(scene, "Warm"), (std::vector{0, 1}));
        QCOMPARE(membersOf(scene, "Warm 2"), std::vector{2});
    }

    void pastedLightsShineAsTheyDid_data()
    {
        QTest::addColumn<QString>("groupThere");
        QTest::addColumn<float>("masterThere");
        QTest::addColumn<QString>("joined");
        QTest::addColumn<int>("groups");
        QTest::newRow("the same group") << "Warm" << 2.0f << "Warm" << 1;
        QTest::newRow("a namesake") << "Warm" << 9.0f << "Warm 2" << 2;
        QTest::newRow("another group") << "Cool" << 2.0f << "Warm" << 2;
    }

    void pastedLightsShineAsTheyDid()
    {
        QFETCH(QString, groupThere);
        QFETCH(float, masterThere);
        Scene source = rig();
        source.lights[0].solo = true;
        groupLights(source, {3}, "Left behind");
        Scene target = rig();
        editValue(target, target.groups[0], *findProperty<LightGroup>(u"name"), groupThere);
        target.groups[0].intensity = masterThere;

        QCOMPARE(appendLights(target, readLightsDocument(lightsDocument(source, {0, 2})).scene), (std::vector{4, 5}));
        QCOMPARE(shining(target), "ACA 2C 2");
        QTEST(target.lights[4].group, "joined");
        QTEST(int(target.groups.size()), "groups");
        QCOMPARE(LightMix(target).powerOf(target.lights[4]), glm::vec3(6, 3, 1.5f));
        QCOMPARE(target.lights[5].group, QString());
    }

    void otherTextIsNoLights()
    {
        for (const char* text : {"", "hello", "[1]", R"({"format": "chiaro", "version": 1})"})
            QVERIFY_THROWS_EXCEPTION(Error, readLightsDocument(text));
    }

    void selectionStaysOnItsLights()
    {
        Document document;
        document.reset(rig());
        document.selection().selectLights({3, 1});
        document.edit("Delete", [](Scene& scene) { removeRows(scene.lights, {0, 1}); });
        QCOMPARE(document.selection().lights(), std::vector{1});
        document.undo();
        QCOMPARE(document.selection().lights(), std::vector{3});
    }
};

QTEST_GUILESS_MAIN(MixTest)
#include "mix_test.moc"
