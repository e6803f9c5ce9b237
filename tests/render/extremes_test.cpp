#include "model/base/error.h"
#include "model/files/scene_file.h"
#include "model/scene/property.h"
#include "tests/render/canvas.h"
#include "viewport/gl/headless_context.h"

#include <QDir>
#include <QTest>
#include <map>

using namespace chiaro;
using namespace chiaro::test;

namespace {

float extremeNumber(const PropertyInfo& property, Dice& dice)
{
    constexpr float least = std::numeric_limits<float>::denorm_min();
    const Interval limits = property.limits;
    const std::array numbers{limits.min, limits.max, limits.max, 0.0f, least, -least, 1e-20f, 1e-6f, 1.0f};
    const float number = std::clamp(numbers.at(dice.below(numbers.size())), limits.min, limits.max);
    return property.isWhole ? std::round(number) : number;
}

Value extremeValue(const PropertyInfo& property, Dice& dice)
{
    const auto number = [&] { return extremeNumber(property, dice); };
    switch (property.kind) {
    case ValueKind::Toggle:
        return dice.below(2) == 0;
    case ValueKind::Choice:
        return property.choices.at(dice.below(property.choices.size())).key;
    case ValueKind::Number:
    case ValueKind::OptionalNumber:
        return number();
    default:
        return dice.below(2) == 0 ? glm::vec3(number()) : glm::vec3{number(), number(), number()};
    }
}

/// Takes about one in `rarity` of the properties to an extreme, where that is legal.
template <typename Owner>
void pushToExtremes(Owner& owner, Dice& dice, int rarity)
{
    for (const Property<Owner>& property : properties<Owner>()) {
        if (property.kind == ValueKind::Text || property.kind == ValueKind::File || dice.below(rarity) > 0)
            continue;
        Owner changed = owner;
        try {
            property.set(changed, extremeValue(property, dice));
            if constexpr (!std::is_same_v<Owner, Material>)
                validate(changed);
            owner = changed;
        } catch (const Error&) {
            continue;
        }
    }
}

/// The camera's middle pixel sees the very point of the floor where two of the lights lie.
Scene floorWithLightsOnIt()
{
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, glm::vec3(0), glm::vec3(4)),
                     shapeAt(Shape::Cube, {1, 0.5f, 0}, glm::vec3(1))};
    for (Object& object : scene.objects)
        object.material.emplace();
    scene.lights = {lightAt(LightType::Point, glm::vec3(0), {1, 0, 0}),
                    lightAt(LightType::Spot, glm::vec3(0), {1, 0, 0}),
                    lightAt(LightType::Directional, {0, 1, 0}, glm::vec3(0))};
    scene.groups = {{.name = "All"}};
    for (Light& light : scene.lights) {
        light.group = "All";
        light.constant = light.linear = 0;
    }
    scene.cameras = {{"", {0, 4, 0}, {0, 0, 0}, 50}};
    return scene;
}

void addOrdinarySun(Scene& scene)
{
    Light sun = lightAt(LightType::Directional, {0, 1, 0}, glm::vec3(0));
    sun.solo = std::ranges::any_of(scene.lights, &Light::solo);
    scene.lights.push_back(sun);
}

Scene extremeScene(Dice& dice)
{
    Scene scene = floorWithLightsOnIt();
    for (Light& light : scene.lights)
        pushToExtremes(light, dice, 3);
    for (Object& object : scene.objects) {
        pushToExtremes(object, dice, 5);
        pushToExtremes(object.material.emplace(), dice, 2);
    }
    pushToExtremes(scene.groups[0], dice, 3);
    pushToExtremes(scene.cameras[0], dice, 5);
    pushToExtremes(scene.look, dice, 2);
    scene.look.samples = 1;
    return scene;
}

/// Puts the objects and the camera back in their places, with the extreme materials, and adds an ordinary sun.
Scene withALitFloorInView(Scene scene)
{
    Scene plain = floorWithLightsOnIt();
    for (std::size_t row = 0; row < plain.objects.size(); ++row)
        plain.objects[row].material = scene.objects[row].material;
    scene.objects = plain.objects;
    scene.cameras = plain.cameras;
    addOrdinarySun(scene);
    return scene;
}

constexpr int side = 9;

std::vector<glm::dvec3> pixelsOf(const Scene& scene)
{
    const QImage picture = linearPicture(scene, {side, side});
    std::vector<glm::dvec3> pixels;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            pixels.push_back(linearAt(picture, x, y));
    return pixels;
}

bool isFiniteLight(const QImage& picture)
{
    const auto* first = reinterpret_cast<const float*>(picture.constBits());
    return std::all_of(first, first + std::ptrdiff_t(4) * side * side,
                       [](float value) { return std::isfinite(value) && value >= 0; });
}

bool hasOnlyFiniteLight(const Scene& scene)
{
    return isFiniteLight(linearPicture(scene, {side, side}));
}

/// Whether any light shows, apart from the background.
bool showsLight(Scene scene)
{
    scene.look.background = glm::vec3(0);
    return std::ranges::any_of(pixelsOf(scene), [](const glm::dvec3& pixel) { return pixel != glm::dvec3(0); });
}

/// Lights only add. So if the scene's lights shine on a plain floor together with an ordinary sun, no pixel may be
/// darker than that sun alone makes it. A shader that turned a NaN into black would fail this.
bool leavesOtherLightAlone(const Scene& extreme)
{
    Scene scene = floorWithLightsOnIt();
    scene.objects.resize(1);
    scene.lights = extreme.lights;
    scene.groups = extreme.groups;
    scene.look.shading = extreme.look.shading;
    scene.look.ambient = extreme.look.ambient;
    addOrdinarySun(scene);
    constexpr double leastFromSun = 0.75; // The floor's diffuse colour is 0.8, and PBR reflects 4% of that away.
    return std::ranges::all_of(pixelsOf(scene), [](const glm::dvec3& pixel) {
        return glm::all(glm::greaterThanEqual(pixel, glm::dvec3(leastFromSun)));
    });
}

/// Keeps a failing scene for a closer look, and returns its path.
QString saved(const Scene& scene, int seed)
{
    QString path = QDir::temp().filePath(QString("extreme-%1.chiaro").arg(seed));
    saveDocument(scene, path);
    return path;
}

} // namespace

class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void noSizeSpoilsTheFinalPicture()
    {
        Dice dice(9);
        for (int round = 0; round < 60; ++round) {
            Scene scene = floorWithLightsOnIt();
            scene.lights.push_back(scene.lights[0]);
            scene.lights.back().type = LightType::Area;
            scene.lights.push_back({.name = "Around", .type = LightType::Environment});
            for (Light& light : scene.lights) {
                light.visible = true;
                for (const char16_t* key : {u"radius", u"angularDiameter", u"width", u"height", u"shape"}) {
                    const Property<Light>& property = *findProperty<Light>(key);
                    property.set(light, extremeValue(property, dice));
                }
            }
            scene.look = {.shading = ShadingModel(round % 3), .renderer = RendererKind(round % 2), .samples = 2};
            scene.objects[0].whole.material.roughness = float(dice.below(2));
            const QImage picture =
                renderStill(scene, {.camera = scene.cameras[0], .size = {side, side}, .format = StillFormat::Linear})
                    .front();
            QVERIFY2(isFiniteLight(picture), qPrintable(QString::number(round)));
            QVERIFY(meanOf(picture).g > 0.01);
        }
    }

    void brightestLightsOnASurfaceStayFinite()
    {
        Scene scene = floorWithLightsOnIt();
        const auto turnUp = []<typename Owner>(Owner& owner, const QStringList& keys) {
            for (const QString& key : keys) {
                const Property<Owner>& property = *findProperty<Owner>(key);
                const float most = property.limits.max;
                property.set(owner, property.kind == ValueKind::Color ? Value(glm::vec3(most)) : Value(most));
            }
        };
        turnUp(scene.groups[0], {"intensity", "tint"});
        for (Light& light : scene.lights) {
            turnUp(light, {"intensity", "color", "ambient", "diffuse", "specular"});
            light.quadratic = 1e-30f;
        }
        scene.lights.push_back(scene.lights[0]);
        scene.lights.back().position = scene.cameras[0].position;
        for (Object& object : scene.objects)
            turnUp(object.material.emplace(), {"ambient", "diffuse", "specular", "shininess"});
        for (const ShadingModel shading : {ShadingModel::Phong, ShadingModel::BlinnPhong, ShadingModel::Pbr}) {
            scene.look.shading = shading;
            QVERIFY(hasOnlyFiniteLight(scene));
            QCOMPARE_GT(linearAt(linearPicture(scene, {9, 9}), 4, 4).r, 1e30);
        }
    }

    void flattenedObjectsShowInBothRenderers()
    {
        Scene scene = floorWithLightsOnIt();
        scene.lights.erase(scene.lights.begin(), scene.lights.end() - 1);
        scene.lights[0].ambient = scene.lights[0].specular = glm::vec3(0);
        scene.objects.resize(1);
        scene.look.bounces = 0;
        scene.look.samples = 1;
        for (const RendererKind renderer : {RendererKind::Realtime, RendererKind::Reference}) {
            for (const float thickness : {0.0f, 1e-20f}) {
                scene.look.renderer = renderer;
                scene.objects[0].scale.y = thickness;
                VERIFY_NEAR(linearAt(linearPicture(scene, {9, 9}), 4, 4).r, 0.8, 1e-3);
            }
        }
    }

    void noLegalValueSpoilsAPixel()
    {
        const int rounds = std::max(qEnvironmentVariableIntValue("CHIARO_EXTREME_ROUNDS"), 40);
        std::map<RendererKind, int> litPictures;
        for (int seed = 0; seed < rounds; ++seed) {
            Dice dice(seed);
            const Scene extreme = extremeScene(dice);
            if (!leavesOtherLightAlone(extreme))
                QFAIL(qPrintable("A pixel has lost its light: " + saved(extreme, seed)));
            for (Scene scene : {extreme, withALitFloorInView(extreme)}) {
                for (const RendererKind renderer : {RendererKind::Realtime, RendererKind::Reference}) {
                    scene.look.renderer = renderer;
                    if (renderer == RendererKind::Reference && !isPathTraced(scene.look))
                        scene.look.view = ViewMode::Shaded;
                    if (!hasOnlyFiniteLight(scene))
                        QFAIL(qPrintable("A pixel is not a finite amount of light: " + saved(scene, seed)));
                    litPictures[renderer] += showsLight(scene) ? 1 : 0;
                }
            }
        }
        // Many extremes rightly give a black picture, but that shows nothing, so a third of the pictures must be lit.
        QCOMPARE_GE(litPictures[RendererKind::Realtime], 2 * rounds / 3);
        QCOMPARE_GE(litPictures[RendererKind::Reference], 2 * rounds / 3);
    }

    void extremeEditsLeaveNoTraceInTheViewport()
    {
        Scene calm = floorWithLightsOnIt();
        calm.lights.push_back(lightAt(LightType::Point, {-1, 1, 0}, glm::vec3(0)));
        Canvas canvas{.size = {33, 33}, .presentation = {}, .renderer = {}};
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Scene scene = calm;
            for (int edit = 0; edit < 3; ++edit) {
                pushToExtremes(scene.lights[dice.below(scene.lights.size())], dice, 2);
                pushToExtremes(scene.groups[0], dice, 4);
                canvas.draw(scene);
            }
            const int error = canvas.errorAfterDrawing(calm);
            QVERIFY2(error <= 1, qPrintable(QString("%1/255 with seed %2").arg(error).arg(seed)));
        }
    }

private:
    HeadlessContext m_context;
};

QTEST_GUILESS_MAIN(ExtremesTest)
#include "extremes_test.moc"
