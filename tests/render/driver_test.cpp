#include "model/base/error.h"
#include "tests/render/canvas.h"
#include "viewport/gl/driver.h"
#include "viewport/gl/headless_context.h"

#include <QScopeGuard>
#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

/// Epoxy calls OpenGL through function pointers, so a test can play a driver that has little memory.
class SmallTextureMemory {
public:
    explicit SmallTextureMemory(int maxSide)
    {
        glTexImage2D(GL_PROXY_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr); // Resolves the pointer.
        side = maxSide;
        real = std::exchange(epoxy_glTexImage2D, refuseLargeImages);
    }
    ~SmallTextureMemory() { epoxy_glTexImage2D = real; }
    Q_DISABLE_COPY_MOVE(SmallTextureMemory)

private:
    /// A negative width makes the real driver record an error and leave the texture empty.
    static void refuseLargeImages(GLenum target, GLint level, GLint format, GLsizei width, GLsizei height, GLint border,
                                  GLenum layout, GLenum type, const void* pixels)
    {
        real(target, level, format, format == GL_SRGB8_ALPHA8 && width > side ? -1 : width, height, border, layout,
             type, pixels);
    }

    static inline int side = 0;
    static inline PFNGLTEXIMAGE2DPROC real = nullptr;
};

Scene glowingCard(int textureSide)
{
    ModelMaterial material;
    material.emissive = glm::vec3(1);
    QImage& image = material.map(MapKind::Emissive).image = QImage(textureSide, textureSide, QImage::Format_RGBA8888);
    image.fill(Qt::green);
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, {}, glm::vec3(9))};
    scene.objects[0].source.loaded = shapeWith(Shape::Plane, material);
    scene.cameras = {{"", {0, 2, 1}, {0, 0, 0}, 20}};
    return scene;
}

} // namespace

class DriverTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    /// Small limits take other code: triangle strips, uniforms in place of flat inputs, and more bands and batches.
    void thePromisedMinimumLimitsGiveTheSamePictures()
    {
        Dice dice(31);
        Scene scene = yard(dice, 150);
        for (Light& light : scene.lights) {
            light.range.reset();
            light.intensity /= 10;
            light.shadows = &light - scene.lights.data() < 3;
        }
        const StillOptions options{.camera = scene.cameras[0], .size = {256, 96}};
        const QImage usual = renderStill(scene, options).front();

        qputenv("CHIARO_GL_MINIMUM", "1");
        const auto restore = qScopeGuard([] { qunsetenv("CHIARO_GL_MINIMUM"); });
        QCOMPARE(gl::driverLimits().pointSize, 1);
        QCOMPARE_LE(largestDifference(renderStill(scene, options).front(), usual), 1);
        Canvas canvas;
        QCOMPARE_LE(canvas.errorOf(canvas.draw(scene), scene), 1);
    }

    void noBufferTextureOutgrowsItsLimitAt4K()
    {
        qputenv("CHIARO_GL_MINIMUM", "1");
        static PFNGLBUFFERDATAPROC real = nullptr;
        static GLsizeiptr largest = 0;
        Dice dice(32);
        Scene scene = yard(dice, 0);
        scene.objects.back().scale = glm::vec3(10); // The glass block now fills the view.
        scene.lights.resize(2, {.name = "Bulb", .position = {0, 3, 0}, .range = {}, .shadows = false});
        Canvas canvas;
        canvas.draw(scene);
        real = std::exchange(epoxy_glBufferData, [](GLenum target, GLsizeiptr bytes, const void* data, GLenum usage) {
            largest = std::max(largest, target == GL_TEXTURE_BUFFER ? bytes : 0);
            real(target, bytes, data, usage);
        });
        const auto restore = qScopeGuard([] {
            epoxy_glBufferData = real;
            qunsetenv("CHIARO_GL_MINIMUM");
        });
        canvas.resize({3840, 2160});
        canvas.draw(scene);
        const auto texels = largest / GLsizeiptr(sizeof(glm::ivec2));
        QCOMPARE_GT(texels, 10'000);
        QCOMPARE_LE(texels, gl::Limits().bufferTexels);
    }

    void aTextureThatDoesNotFitIsHalved()
    {
        const SmallTextureMemory driver(1024);
        QCOMPARE(linearAt(linearPicture(glowingCard(4096), {8, 8}), 4, 4), glm::dvec3(0, 1, 0));
    }

    void aTextureThatCannotFitIsAnError()
    {
        const SmallTextureMemory driver(16);
        QVERIFY_THROWS_EXCEPTION(Error, linearPicture(glowingCard(64), {8, 8}));
        QVERIFY_THROWS_EXCEPTION(Error, Canvas().draw(glowingCard(64)));
    }

    void anErrorWhileDrawingAStillIsReported()
    {
        const Scene scene = glowingCard(4);
        const Progress makeError = [](float) { glBindTexture(GL_NONE, 0); };
        QVERIFY_THROWS_EXCEPTION(Error, renderStill(scene, sampledOnce(scene, {8, 8}), makeError));
    }

    void aResetWhileDrawingAStillIsReported()
    {
        const auto real =
            std::exchange(epoxy_glGetGraphicsResetStatusARB, []() -> GLenum { return GL_GUILTY_CONTEXT_RESET; });
        const auto restore = qScopeGuard([real] { epoxy_glGetGraphicsResetStatusARB = real; });
        QVERIFY_THROWS_EXCEPTION(Error, linearPicture(glowingCard(4), {8, 8}));
    }
};

QTEST_GUILESS_MAIN(DriverTest)
#include "driver_test.moc"
