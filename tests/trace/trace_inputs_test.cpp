#include "model/io/light_files/light_files.h"
#include "model/shading/light_image.h"
#include "model/trace/path_tracer.h"
#include "tests/property_values.h"

#include <QTest>

using namespace chiaro;

namespace {

/// A floor and a ball that shades it, under a light of this type and a lamp in a group.
Scene litBall(LightType type)
{
    Scene scene;
    scene.objects.resize(2);
    scene.objects[0].shape = Shape::Plane;
    scene.objects[0].scale = glm::vec3(6);
    scene.objects[1].shape = Shape::Sphere;
    scene.objects[1].position.y = 0.6f;
    scene.groups = {{.name = awkwardText, .intensity = 0.5f}};
    scene.lights = {{.name = "Key", .type = type, .position = {-1, 1.5f, -1}, .direction = {1, -1.5f, 1.5f}},
                    {.name = "Fill", .position = {2, 1, 2}, .group = awkwardText}};
    scene.look.renderer = RendererKind::Reference;
    scene.look.bounces = 0;
    return scene;
}

/// Gives each of the light's files some contents, since no file has the paths that the test makes up.
void loadStandIns(Light& light)
{
    Profile half;
    half.image.texels = {glm::vec3(0.5f)};
    if (light.profile.isMissing())
        light.profile.loaded = std::make_shared<const Profile>(half);
    if (light.gobo.isMissing())
        light.gobo.loaded = readLightFile(AssetKind::Gobo, ":/gobos/blinds", ignoreProgress);
    if (light.image.isMissing())
        light.image.loaded = readLightFile(AssetKind::Environment, studioPath, ignoreProgress);
}

QImage tracedPicture(const TraceInputs& inputs)
{
    PathTracer tracer(inputs, Camera{.name = {}, .position = {0, 3, 4}}, {24, 24});
    tracer.advanceTo(1);
    return tracer.picture();
}

/// Changes each property of `ownerIn(scene)` in turn. The inputs and the picture must change with every one that
/// applies, and with no other. So a new property fails here until it reaches the path tracer or is listed as `unused`.
template <typename Owner, typename OwnerIn>
void checkProperties(const Scene& scene, const OwnerIn& ownerIn, const QStringList& unused)
{
    for (const QString& key : unused)
        QVERIFY2(findProperty<Owner>(key), qPrintable(key));
    const TraceInputs before(scene);
    const QImage picture = tracedPicture(before);
    QRandomGenerator random(1);
    for (const Property<Owner>& property : properties<Owner>()) {
        Scene changed = scene;
        Owner& owner = ownerIn(changed);
        const bool matters = property.appliesTo(owner) && !unused.contains(property.key);
        property.set(owner, anotherValue(property, property.get(owner), random));
        if constexpr (std::is_same_v<Owner, Light>)
            loadStandIns(owner);
        const TraceInputs after(changed);
        QVERIFY2((after != before) == matters, qPrintable(property.key));
        QVERIFY2((tracedPicture(after) != picture) == matters, qPrintable(property.key));
    }
}

} // namespace

class TraceInputsTest : public QObject {
    Q_OBJECT

private slots:
    void followLights_data()
    {
        QTest::addColumn<int>("type");
        for (const LightType type : lightTypes())
            QTest::newRow(std::string(traitsOf(type).key).c_str()) << int(type);
    }

    void followLights()
    {
        QFETCH(int, type);
        checkProperties<Light>(litBall(LightType(type)), [](Scene& scene) -> Light& { return scene.lights[0]; },
                               {"name", "locked", "ambient"});
    }

    void followGroups()
    {
        checkProperties<LightGroup>(litBall(LightType::Spot),
                                    [](Scene& scene) -> LightGroup& { return scene.groups[0]; }, {"name"});
    }

    /// More samples continue the same picture, and the renderer and the view decide only whether it is shown.
    void followTheLook()
    {
        checkProperties<Look>(litBall(LightType::Spot), [](Scene& scene) -> Look& { return scene.look; },
                              {"ambient", "ambientFloor", "exposure", "toneMap", "samples", "renderer", "view"});
    }
};

QTEST_GUILESS_MAIN(TraceInputsTest)
#include "trace_inputs_test.moc"
