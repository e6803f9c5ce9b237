#include "model/io/light_files/light_files.h"
#include "tests/render/canvas.h"
#include "tests/render/final_pictures.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/relight/cached_picture.h"
#include "viewport/render/relight/metering.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

void useBuiltIn(Asset& asset, const QString& path)
{
    static QHash<QString, std::shared_ptr<const AssetContents>> known;
    asset.path = path;
    if (!known.contains(path))
        known.insert(path, readLightFile(asset.kind, path, ignoreProgress));
    asset.loaded = known.value(path);
}

/// A light with a size, a gobo, links or an image.
Light randomEmitter(Dice& dice, int kind)
{
    Light light = randomLight(dice);
    light.visible = dice.below(2) == 0;
    light.radius = dice.between(0.02f, 0.6f);
    light.angularDiameter = dice.between(0.5f, 30);
    light.shape = AreaShape(dice.below(3));
    if (kind == 0) {
        light.type = LightType::Area;
    } else if (kind == 1) {
        light.type = LightType::Environment;
        light.intensity = 0.2f;
        useBuiltIn(light.image, dice.below(2) == 0 ? studioPath : skyPath);
    } else if (kind == 2) {
        light.type = LightType::Spot;
        useBuiltIn(light.gobo, ":/gobos/blinds");
    } else if (kind == 3) {
        light.except = {{"Floor"}};
    }
    return light;
}

constexpr int emitterKinds = 5;

Scene yardOfEmitters(Dice& dice)
{
    Scene scene = yard(dice, 2);
    scene.objects[0].id = "Floor";
    scene.look.shading = ShadingModel::Pbr;
    for (int kind = 0; kind < emitterKinds; ++kind)
        scene.lights.push_back(randomEmitter(dice, kind));
    return scene;
}

} // namespace

/// The cached picture, with lights that are more than a point.
class EmitterCacheTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void randomEditsLeaveNoTrace()
    {
        Dice dice(3);
        Scene scene = yardOfEmitters(dice);
        Canvas canvas;
        canvas.presentation.layout = ViewLayout::SideBySide;
        for (int step = 0; step < 40; ++step) {
            Light& light = scene.lights[dice.below(scene.lights.size())];
            const int edit = dice.below(8);
            if (edit == 0)
                light = randomEmitter(dice, dice.below(emitterKinds));
            else if (edit == 1)
                light.enabled = !light.enabled;
            else if (edit == 2)
                light.color = dice.color();
            else if (edit == 3)
                scene.cameras[0].position.x += dice.between(-1, 1);
            else if (edit == 4)
                scene.objects[3].whole.material.translucency = dice.below(2) == 0 ? 0 : 0.5f;
            light.position.x += edit > 4 ? 0.3f : 0;
            light.direction.z += edit == 6 ? 0.3f : 0;
            light.rotation += edit == 7 ? 30 : 0;
            const QImage picture = canvas.draw(scene);
            if (step % 4 == 3)
                QVERIFY2(canvas.errorOf(picture, scene) <= 1,
                         qPrintable(QString("step %1: %2").arg(step).arg(canvas.errorOf(picture, scene))));
        }
        QCOMPARE_LE(canvas.errorOf(canvas.settle(scene), scene, true), 1);
    }

    void aPreviewDrawsThemAll()
    {
        Dice dice(5);
        Scene scene = yardOfEmitters(dice);
        for (Light& light : scene.lights)
            light.shadows = true;
        render::RenderResources resources;
        resources.setObjects(scene.objects);
        const render::View view(scene.cameras[0], {200, 120}, resources.geometry);
        std::array<float, 2> means{};
        for (const int divisor : {1, 2}) {
            render::CachedPicture picture(resources);
            picture.setInputs(
                render::frameInputs(scene, {scene.look.ambient}, view.reduced(divisor), resources.geometry),
                1 / float(divisor));
            picture.advance(0);
            const std::vector<glm::vec3> colors = render::sampleColors(picture);
            for (const glm::vec3& color : colors)
                means.at(divisor - 1) += std::min(color.g, 1.0f) / float(colors.size());
        }
        QVERIFY(means[0] > 0.05f);
        VERIFY_NEAR(means[1], means[0], 0.05f * means[0]);
    }

    void aNewColorShadesNothingAndAMoveOneLight()
    {
        Dice dice(4);
        Scene scene = yardOfEmitters(dice);
        scene.objects.pop_back();
        // The sky would follow a sun that moves.
        std::erase_if(scene.lights, [](const Light& light) { return isSun(light); });
        Canvas canvas;
        canvas.draw(scene);
        for (Light& light : scene.lights) {
            light.intensity *= 1.1f;
            canvas.draw(scene);
            light.intensity *= 1.1f;
            light.color *= glm::vec3(1, 0.5f, 0.8f);
            const QImage picture = canvas.draw(scene);
            QCOMPARE(canvas.renderer.statistics().lightsShaded, 0);
            QCOMPARE_LE(canvas.errorOf(picture, scene), 1);
            for (int move = 0; move < 2; ++move) {
                light.position.x += 0.1f;
                light.rotation += 10;
                canvas.draw(scene);
            }
            QCOMPARE_LE(canvas.renderer.statistics().lightsShaded, 1);
        }
    }
};

QTEST_GUILESS_MAIN(EmitterCacheTest)
#include "emitter_cache_test.moc"
