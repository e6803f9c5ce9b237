#include "tests/render/final_pictures.h"
#include "tests/render/reference_integral.h"
#include "viewport/gl/headless_context.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;
using reference::Vector;

namespace {

constexpr double cardHeight = 0.8;
constexpr double cardHalfWidth = 0.5;

/// A light of each shape, above a card that floats over the origin.
Light shapedLight(const QString& shape)
{
    Light light = physicalLight(LightType::Area, {-1, 2.5f, -1.5f}, {0.3f, 0, 0.5f}, 5);
    light.ambient = glm::vec3(0.05f);
    light.width = 1.6f;
    light.height = 0.7f;
    light.roll = 25;
    if (shape == u"disc") {
        light.shape = AreaShape::Disc;
    } else if (shape == u"tube") {
        light.shape = AreaShape::Tube;
        light.radius = 0.05f;
    } else if (shape == u"ball") {
        light.type = LightType::Point;
        light.radius = 0.4f;
    } else if (shape == u"sun") {
        light.type = LightType::Directional;
        light.angularDiameter = 20;
        light.intensity = 0.6f;
    } else if (shape == u"low panel") {
        light.position = {-1.5f, 0.3f, -1};
        light.direction = {1, 0, 0.5f};
        light.intensity = 1;
    } else if (shape == u"classic falloff") {
        light.constant = 1;
        light.linear = 0.09f;
        light.quadratic = 0.032f;
        light.range = 5;
        light.intensity = 1;
    }
    return light;
}

bool passesTheCard(const Vector& from, const Vector& to)
{
    const double along = (cardHeight - from.y) / (to.y - from.y);
    const Vector crossing = glm::mix(from, to, along);
    return along < 0 || along > 1 || std::max(std::abs(crossing.x), std::abs(crossing.z)) > cardHalfWidth;
}

Scene cardOverFloor(const Light& light, const ModelMaterial& floor)
{
    Scene scene = whiteFloor();
    scene.objects = {modelAt(floor, Shape::Plane, glm::vec3(0), {40, 1, 40}),
                     modelAt(matte(glm::vec3(1)), Shape::Plane, {0, cardHeight, 0}, glm::vec3(2 * cardHalfWidth))};
    scene.lights = {light};
    scene.cameras = {{"", {1.5f, 3, 4}, glm::vec3(0), 40}};
    return scene;
}

/// How far the floor in a picture is from the integral, in 255ths: in the mean, and at most.
std::pair<double, double> errorsOf(const QImage& picture, const Scene& scene, const ModelMaterial& floor)
{
    const Vector eye = scene.cameras[0].position;
    double sum = 0;
    double most = 0;
    int count = 0;
    for (int y = 4; y < picture.height(); y += 11) {
        for (int x = y % 13; x < picture.width(); x += 13) {
            const auto floorAt = [&](int column, int row) {
                const Vector ray = reference::rayThrough(scene.cameras[0], pictureSize, column, row);
                return eye - ray * (eye.y / ray.y);
            };
            if (!std::ranges::all_of(std::array{floorAt(x - 2, y - 2), floorAt(x + 2, y - 2), floorAt(x - 2, y + 2),
                                                floorAt(x + 2, y + 2)},
                                     [&](const Vector& corner) { return passesTheCard(corner, eye); }))
                continue;
            const Vector wanted = reference::sizedLightAt(scene.lights[0], scene.look, floor, floorAt(x, y), {0, 1, 0},
                                                          eye, passesTheCard);
            const double error = std::abs(reference::displayed(linearAt(picture, x, y), 1, scene.look) -
                                          reference::displayed(wanted, 1, scene.look));
            sum += error;
            most = std::max(most, error);
            ++count;
        }
    }
    return {sum / count, most};
}

} // namespace

class LightSizeTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void agreesWithTheIntegral_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<int>("shading");
        int shading = 0;
        for (const char* shape : {"rectangle", "disc", "tube", "ball", "sun", "low panel", "classic falloff"}) {
            QTest::addRow("%s, PBR", shape) << QString(shape) << int(ShadingModel::Pbr);
            QTest::addRow("%s, Phong or Blinn", shape) << QString(shape) << shading++ % 2;
        }
    }

    void agreesWithTheIntegral()
    {
        QFETCH(QString, shape);
        QFETCH(int, shading);
        ModelMaterial floor = plainMaterial({glm::vec3(0.5f), glm::vec3(0.5f), glm::vec3(0.6f), 80});
        floor.pbr = {glm::vec3(0.5f), 0.2f, 0.3f};
        Scene scene = cardOverFloor(shapedLight(shape), floor);
        scene.look.shading = ShadingModel(shading);
        scene.look.ambient = AmbientModel::Wrapped;

        const auto [mean, most] = errorsOf(pictureOf(scene, RendererKind::Realtime), scene, floor);
        QVERIFY2(mean < 0.5 && most < 8, qPrintable(QString("%1 in the mean, %2 at most").arg(mean).arg(most)));
        const double draft = errorsOf(linearPicture(scene, pictureSize), scene, floor).first;
        QVERIFY2(draft < 5, qPrintable(QString("%1 during an edit").arg(draft)));

        scene.lights[0].ambient = glm::vec3(0);
        const double traced = errorsOf(pictureOf(scene, RendererKind::Reference), scene, floor).first;
        QVERIFY2(traced < 2, qPrintable(QString("%1 in the reference").arg(traced)));
    }

    void isAsBrightAsAPointFromFarAway()
    {
        for (const char* shape : {"rectangle", "disc", "tube", "ball"}) {
            Scene scene = whiteFloor();
            Light& light = scene.lights.emplace_back(shapedLight(shape));
            light.position = {0, 100, 0};
            light.direction = {0, -1, 0};
            light.intensity = 1e4;
            light.ambient = glm::vec3(0);
            VERIFY_COLOR(colorAt(pictureOf(scene, RendererKind::Realtime), scene, glm::vec3(0)), 1, 0.01);
            VERIFY_COLOR(colorAt(linearPicture(scene, pictureSize), scene, glm::vec3(0)), 1, 0.01);
        }
    }

    void givesNothingBehindIt()
    {
        Scene scene = whiteFloor();
        scene.lights = {physicalLight(LightType::Area, {0, 1, 0}, {0, 2, 0}, 100)};
        QCOMPARE(meanOf(pictureOf(scene, RendererKind::Realtime)), glm::dvec3(0));
        QCOMPARE(meanOf(pictureOf(scene, RendererKind::Reference)), glm::dvec3(0));
        QCOMPARE(meanOf(linearPicture(scene, pictureSize)), glm::dvec3(0));
    }

    /// A wire's shadow is narrower than the spacing of the pixels that trace all samples.
    void keepsAThinShadow()
    {
        Scene scene = whiteFloor();
        scene.objects.push_back(modelAt(matte(glm::vec3(1)), Shape::Cube, {0, 0.5f, 0}, {0.05f, 0.001f, 20}));
        Light& sun =
            scene.lights.emplace_back(physicalLight(LightType::Directional, {1, 1, 0}, glm::vec3(0), std::sqrt(2.0f)));
        sun.angularDiameter = 0.53f;
        const QImage picture = pictureOf(scene, RendererKind::Realtime);
        const double metresPerPixel = Projector(scene.cameras[0], pictureSize).metresPerPixel(glm::vec3(0));
        for (const int y : {20, 33, 90}) {
            double width = 0;
            for (int x = 130; x < 155; ++x)
                width += (1 - linearAt(picture, x, y).g) * metresPerPixel;
            VERIFY_NEAR(width, 0.051, 0.005);
        }
    }

    /// A polished metal shows the light at its own brightness, with its own corners.
    void aMirrorShowsItsShape()
    {
        ModelMaterial mirror;
        mirror.pbr = {glm::vec3(1), 1, 0};
        Scene scene = whiteFloor();
        scene.look.shading = ShadingModel::Pbr;
        scene.objects = {modelAt(mirror, Shape::Plane, glm::vec3(0), {20, 1, 20})};
        Light& light = scene.lights.emplace_back(physicalLight(LightType::Area, {0, 7, 0}, glm::vec3(0), 8));
        light.width = 4;
        light.height = 2;
        for (const RendererKind renderer : {RendererKind::Realtime, RendererKind::Reference}) {
            light.shape = AreaShape::Rectangle;
            const QImage rectangle = pictureOf(scene, renderer);
            VERIFY_COLOR(colorAt(rectangle, scene, {0.9f, 0, 0.4f}), std::numbers::pi, 0.1);
            VERIFY_COLOR(colorAt(rectangle, scene, {0.9f, 0, 0.65f}), 0, 0.1);
            light.shape = AreaShape::Disc;
            const QImage disc = pictureOf(scene, renderer);
            VERIFY_COLOR(colorAt(disc, scene, {0, 0, 0.85f}), 2, 0.1);
            VERIFY_COLOR(colorAt(disc, scene, {0.85f, 0, 0.85f}), 0, 0.1);
        }
    }

    void aVisibleLightGlowsAndBlocksNothing()
    {
        Scene scene = whiteFloor();
        scene.lights = {physicalLight(LightType::Area, {0, 1, 0}, {0, 2, 0}, 2),
                        physicalLight(LightType::Point, {3, 1, 0}, {}, 0.01f),
                        physicalLight(LightType::Directional, {0, 1, 1}, glm::vec3(0), std::sqrt(0.5f))};
        scene.lights[0].width = 2;
        scene.lights[1].radius = 0.2f;
        scene.lights[0].visible = scene.lights[1].visible = true;
        scene.lights[1].only = {{"nothing"}};
        scene.objects.push_back(modelAt(matte(glm::vec3(0)), Shape::Plane, {-0.6f, 2, 0}, glm::vec3(0.3f)));
        for (const RendererKind renderer : {RendererKind::Realtime, RendererKind::Reference}) {
            const QImage picture = pictureOf(scene, renderer);
            VERIFY_COLOR(colorAt(picture, scene, {0.8f, 1, 0.3f}), std::numbers::pi, 0.01);
            VERIFY_COLOR(colorAt(picture, scene, {3, 1, 0}), 0.25, 0.01);
            VERIFY_COLOR(colorAt(picture, scene, {-0.6f, 2, 0}), 0, 0.001);
            VERIFY_COLOR(colorAt(picture, scene, {0.5f, 0, -1}), 0.5, 0.01);
        }
        QVERIFY(colorAt(linearPicture(scene, pictureSize), scene, {0.8f, 1, 0.3f}).g > 3);
        scene.lights[0].visible = false;
        VERIFY_COLOR(colorAt(pictureOf(scene, RendererKind::Realtime), scene, {0.8f, 1, 0.3f}), 0.5, 0.01);
    }
};

QTEST_GUILESS_MAIN(LightSizeTest)
#include "light_size_test.moc"
