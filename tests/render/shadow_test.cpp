#include "model/rays/ray_scene.h"
#include "tests/render/pictures.h"
#include "tests/render/reference_shading.h"
#include "viewport/gl/headless_context.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

constexpr QSize pictureSize(320, 180);

/// Leaves only unattenuated diffuse light, so that a pixel over the same pixel without shadows is its visibility.
Light bareLight(LightType type, glm::vec3 position, glm::vec3 target, float outerAngle = 50)
{
    Light light = lightAt(type, position, target);
    light.ambient = light.specular = glm::vec3(0);
    light.linear = light.quadratic = 0;
    light.innerAngle = light.outerAngle = outerAngle;
    return light;
}

/// The shadow maps' verdict on each pixel beside that of a ray to the first light.
class Verdicts {
public:
    Verdicts(Scene scene, bool antiAliased, QSize size = pictureSize) : m_size(size)
    {
        StillOptions options = sampledOnce(scene, size, StillFormat::Linear);
        options.antiAliased = antiAliased;
        const QImage shadowed = renderStill(scene, options).front();
        scene.look.shadows = false;
        const QImage open = renderStill(scene, options).front();
        const RayScene rays(scene.objects);
        const Light& light = scene.lights.front();
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                Pixel& pixel = m_pixels.emplace_back();
                const auto hit =
                    rays.firstHit({options.camera.position, reference::rayThrough(options.camera, size, x, y)});
                if (!hit || linearAt(open, x, y).g < 0.01)
                    continue;
                const glm::vec3 start = hit->position + hit->normal * (1e-4f * hit->distance);
                const glm::vec3 toLight =
                    hasPosition(light) ? light.position - start : -1e4f * glm::normalize(light.direction);
                const bool isBlocked =
                    rays.firstHit({start, glm::normalize(toLight)}, 0.9999f * glm::length(toLight)).has_value();
                pixel = {hit->object, hit->normal, !isBlocked, linearAt(shadowed, x, y).g / linearAt(open, x, y).g};
            }
        }
    }

    struct Tally {
        int lit = 0;
        int dark = 0;
        int acne = 0;
        int leaks = 0;
    };

    /// Of the pixels that have no shadow edge, crease or silhouette within `margin` pixels.
    Tally tally(int margin) const
    {
        Tally tally;
        for (int y = margin; y < m_size.height() - margin; ++y) {
            for (int x = margin; x < m_size.width() - margin; ++x) {
                const Pixel& pixel = at(x, y);
                if (pixel.object < 0 || !isPlainAround(x, y, margin))
                    continue;
                ++(pixel.isLit ? tally.lit : tally.dark);
                tally.acne += pixel.isLit && pixel.visibility < 0.98 ? 1 : 0;
                tally.leaks += !pixel.isLit && pixel.visibility > 0.02 ? 1 : 0;
            }
        }
        return tally;
    }

    /// Over all pixels that the light could reach, creases included.
    double maxVisibility() const { return std::ranges::max(m_pixels, {}, &Pixel::visibility).visibility; }
    int facingPixels() const
    {
        return int(std::ranges::count_if(m_pixels, [](const Pixel& pixel) { return pixel.object >= 0; }));
    }

private:
    struct Pixel {
        int object = -1;
        glm::vec3 normal{0};
        bool isLit = false;
        double visibility = 0;
    };

    const Pixel& at(int x, int y) const { return m_pixels[y * m_size.width() + x]; }

    bool isPlainAround(int x, int y, int margin) const
    {
        for (int dy = -margin; dy <= margin; ++dy) {
            for (int dx = -margin; dx <= margin; ++dx) {
                const Pixel& other = at(x + dx, y + dy);
                if (other.object != at(x, y).object || other.isLit != at(x, y).isLit ||
                    glm::dot(other.normal, at(x, y).normal) < 0.8f)
                    return false;
            }
        }
        return true;
    }

    QSize m_size;
    std::vector<Pixel> m_pixels;
};

void addLightRows(const std::vector<float>& sizes)
{
    QTest::addColumn<int>("type");
    QTest::addColumn<float>("size");
    for (const float size : sizes) {
        QTest::addRow("sun, %g m", size) << int(LightType::Directional) << size;
        QTest::addRow("point, %g m", size) << int(LightType::Point) << size;
        QTest::addRow("spot, %g m", size) << int(LightType::Spot) << size;
    }
}

} // namespace

#define VERIFY_CLEAN(expression)                                                                                       \
    do {                                                                                                               \
        const Verdicts::Tally counted = (expression);                                                                  \
        QVERIFY2(counted.lit > 1000 && counted.dark > 200,                                                             \
                 qPrintable(QString("%1 lit, %2 dark").arg(counted.lit).arg(counted.dark)));                           \
        QCOMPARE(counted.acne, 0);                                                                                     \
        QCOMPARE(counted.leaks, 0);                                                                                    \
    } while (false)

class ShadowTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void agreeWithRaysAtAnyScale_data() { addLightRows({0.1f, 200}); }

    void agreeWithRaysAtAnyScale()
    {
        QFETCH(int, type);
        QFETCH(float, size);
        Scene scene;
        scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {2, 1, 2}),
                         shapeAt(Shape::Cube, {-0.25f, 0.1f, 0}, glm::vec3(0.2f), {0, 30, 0}),
                         shapeAt(Shape::Sphere, {0.1f, 0.15f, 0.1f}, glm::vec3(0.3f)),
                         shapeAt(Shape::Plane, {0.4f, 0.1f, -0.1f}, {0.2f, 1, 0.2f}, {90, 0, 0})};
        for (Object& object : scene.objects) {
            object.position *= size;
            object.scale *= size;
        }
        scene.cameras = {{"", size * glm::vec3(0.1f, 0.7f, 0.9f), {0, 0, 0.1f * size}, 45}};
        scene.lights = {bareLight(LightType(type), size * glm::vec3(-0.3f, 0.5f, -0.6f), {0, 0, 0})};
        VERIFY_CLEAN(Verdicts(scene, false).tally(4)); // with the coarser maps that edits use
        VERIFY_CLEAN(Verdicts(scene, true).tally(2));
    }

    void grazingLightLeavesNoAcne_data() { addLightRows({10}); }

    void grazingLightLeavesNoAcne()
    {
        QFETCH(int, type);
        Scene scene;
        scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {40, 1, 40}, {2, 0, -1}),
                         shapeAt(Shape::Cube, {0, 0.5f, 0}, glm::vec3(1.5f))};
        scene.cameras = {{"", {2, 7, 7}, {2, 0, 0}, 50}};
        scene.lights = {bareLight(LightType(type), {-9, 0.8f, -2}, {0, 0, 0})};
        VERIFY_CLEAN(Verdicts(scene, true).tally(2));
    }

    void aCubeMapHasNoSeams()
    {
        Scene scene;
        scene.objects = {shapeAt(Shape::Cube, {0, 0, 0}, glm::vec3(6), {10, 20, 30})};
        for (int i = 0; i < 24; ++i)
            scene.objects.push_back(shapeAt(Shape::Cube, fibonacciDirection(i, 24), glm::vec3(0.3f)));
        scene.lights = {bareLight(LightType::Point, {0, 0, 0}, {0, -1, 0})};
        for (const glm::vec3 target :
             {glm::vec3(1, 1, 1), glm::vec3(-1, -1, 1), glm::vec3(1, -1, -1), glm::vec3(-1, 1, -1)}) {
            scene.cameras = {{"", -0.9f * target, target, 80}};
            VERIFY_CLEAN(Verdicts(scene, false).tally(2));
        }
    }

    void noLightPassesATenCentimetreWall_data() { addLightRows({6, 90}); }

    /// A closed hut on a 200 m level, seen from inside, with the light `size` metres away.
    void noLightPassesATenCentimetreWall()
    {
        QFETCH(int, type);
        QFETCH(float, size);
        const glm::vec3 hut(40, 0, -30);
        Scene scene;
        scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {200, 1, 200}),
                         shapeAt(Shape::Cube, hut + glm::vec3(0, 2.55f, 0), {4.1f, 0.1f, 4.1f})};
        for (const float side : {-2.0f, 2.0f}) {
            scene.objects.push_back(shapeAt(Shape::Cube, hut + glm::vec3(side, 1.25f, 0), {0.1f, 2.5f, 4.1f}));
            scene.objects.push_back(shapeAt(Shape::Cube, hut + glm::vec3(0, 1.25f, side), {4.1f, 2.5f, 0.1f}));
        }
        scene.cameras = {{"", hut + glm::vec3(1.5f, 1.4f, -1.5f), hut + glm::vec3(-2, 1, 2), 90}};
        for (const glm::vec3 towards : {glm::vec3(-0.8f, 0.1f, 0.6f), glm::vec3(-0.1f, 0.99f, -0.1f)}) {
            scene.lights = {bareLight(LightType(type), hut + size * towards, hut)};
            const Verdicts verdicts(scene, true, {160, 90});
            QVERIFY(verdicts.facingPixels() > 1000);
            QCOMPARE(verdicts.maxVisibility(), 0);
        }
    }

    void sunShadowsAreSharpNearTheCameraOnALargeLevel()
    {
        Scene scene;
        scene.objects = {
            shapeAt(Shape::Plane, {0, 0, 0}, {200, 1, 200}), shapeAt(Shape::Cube, {0, 0.05f, 89}, glm::vec3(0.1f)),
            shapeAt(Shape::Cube, {-2, 1, 82}, glm::vec3(2)), shapeAt(Shape::Cube, {0, 15, -60}, glm::vec3(30))};
        scene.cameras = {{"", {0, 0.4f, 90}, {0, 0, 87}, 50}};
        scene.lights = {bareLight(LightType::Directional, {-2, 1, -1}, {0, 0, 0})};
        VERIFY_CLEAN(Verdicts(scene, false, {1280, 720}).tally(6));
    }

    void aLightCloseToOrOnASurfaceStillCastsShadows()
    {
        for (const float gap : {0.0f, 0.002f, 0.05f}) {
            Scene scene;
            scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {200, 1, 200}),
                             shapeAt(Shape::Plane, {0, 3, 0}, {9, 1, 9}),
                             shapeAt(Shape::Cube, {0.5f, 1, 0.5f}, glm::vec3(0.8f))};
            scene.cameras = {{"", {0, 2.5f, 5}, {0, 0, 0}, 50}};
            scene.lights = {bareLight(LightType::Point, {0, 3 - gap, 0}, {0, 0, 0})};
            VERIFY_CLEAN(Verdicts(scene, false).tally(2));
            if (gap > 0) {
                scene.lights[0].position.y = 3 + gap;
                QCOMPARE(Verdicts(scene, false).maxVisibility(), 0);
            }
        }
    }

    void shadowsNeverScaleAmbient()
    {
        Scene scene;
        scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {9, 1, 9}), shapeAt(Shape::Plane, {0, 5, 0}, {9, 1, 9})};
        scene.cameras = {{"", {0, 2, 1}, {0, 0, 0}, 20}};
        scene.lights = {lightAt(LightType::Directional, {0, 1, 0}, {0, 0, 0})};
        const QImage picture = renderStill(scene, sampledOnce(scene, {8, 8}, StillFormat::Linear)).front();
        QVERIFY(std::abs(linearAt(picture, 4, 4).g - 0.1 * 0.8) < 1e-6);
    }

    /// Together they would want far more texels than the atlas has.
    void noShadowIsDroppedAmongManyLights()
    {
        Scene scene;
        scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {30, 1, 30}), shapeAt(Shape::Plane, {0, 2, 0}, {8, 1, 8})};
        scene.cameras = {{"", {0, 1.5f, 0.2f}, {0, 0, 0}, 40}};
        Dice dice(3);
        for (int i = 0; i < 600; ++i)
            scene.lights.push_back(bareLight(i % 50 ? LightType::Point : LightType::Directional,
                                             dice.within({-2, 6, -2}, {2, 9, 2}), {0, 0, 0}));
        const Verdicts verdicts(scene, false, {24, 24});
        QCOMPARE(verdicts.facingPixels(), 24 * 24);
        QCOMPARE(verdicts.maxVisibility(), 0);
    }
};

QTEST_GUILESS_MAIN(ShadowTest)
#include "shadow_test.moc"
