#include "model/files/samples.h"
#include "model/files/scene_file.h"
#include "model/lights/light_mix.h"

#include <QTest>

#include <set>

using namespace chiaro;

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void openWholeAndCanBeCompared()
    {
        std::set<LightType> types;
        for (const Sample& sample : samples()) {
            const LoadedScene loaded = loadScene(sample.path);
            QCOMPARE(loaded.warnings, QStringList());
            QVERIFY(!loaded.scene.cameras.empty());
            QVERIFY(std::ranges::any_of(loaded.scene.lights, givesAmbient));
            for (const Light& light : loaded.scene.lights)
                types.insert(light.type);
        }
        QCOMPARE(types.size(), 3U);
    }

    void theDefaultIsLightEnoughToOpenAtOnce()
    {
        const Scene scene = loadScene(samples().front().path).scene;
        QCOMPARE_LT(triangleCount(scene), 100000);
        QCOMPARE_LE(scene.lights.size(), 5U);
    }
};

QTEST_GUILESS_MAIN(SamplesTest)
#include "samples_test.moc"
