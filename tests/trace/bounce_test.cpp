#include "model/trace/path_tracer.h"
#include "tests/render/final_pictures.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

QImage tracedImage(const Scene& scene, int samples)
{
    PathTracer tracer(TraceInputs(scene), scene.cameras.front(), {16, 16});
    tracer.advanceTo(samples);
    return tracer.picture();
}

ModelMaterial metal(const glm::vec3& color, float roughness)
{
    ModelMaterial material;
    material.pbr = {color, 1, roughness};
    return material;
}

ModelMaterial glowing(const glm::vec3& value)
{
    ModelMaterial material = matte(glm::vec3(0));
    material.emissive = value;
    return material;
}

} // namespace

/// Glossy bounces and glowing surfaces in the reference renderer.
class BounceTest : public QObject {
    Q_OBJECT

private slots:
    /// The lobe's samples must have the density that they claim, or its mean would not be 1.
    void aLobesDensityMatchesItsSamples()
    {
        for (const int shading : {glsl::shadingPhong, glsl::shadingBlinnPhong, glsl::shadingPbr}) {
            const glsl::Reflectance gloss{{}, {}, glm::vec3(1), shading == glsl::shadingPbr ? 0.5f : 12.0f};
            const auto surface = glsl::surfacePoint({}, glm::normalize(glm::vec3(0.2f, 1, -0.3f)),
                                                    glm::normalize(glm::vec3(1, 1, 0)), gloss);
            const glm::vec3 mirrored = glm::reflect(-surface.v, surface.n);
            constexpr int count = 20'000;
            constexpr float cosine = 0.9f;
            double steradians = 0;
            for (int index = 0; index < count; ++index) {
                const glm::vec3 l = glsl::lobeDirection(surface, shading, glsl::latticePoint(count, index));
                if (glm::dot(l, mirrored) > cosine)
                    steradians += 1 / glsl::lobeDensity(surface, shading, l) / count;
            }
            VERIFY_NEAR(steradians, 2 * std::numbers::pi * (1 - cosine), 0.005);
        }
    }

    void aMirrorShowsWhatIsAboveIt()
    {
        Scene scene = whiteFloor();
        scene.look.shading = ShadingModel::Pbr;
        scene.look.bounces = 1;
        scene.cameras[0].fov = 5;
        scene.objects = {modelAt(metal({1, 0.5f, 0.25f}, 0), Shape::Plane, glm::vec3(0), glm::vec3(9)),
                         modelAt(glowing(glm::vec3(2)), Shape::Plane, {0, 8, 0}, glm::vec3(3))};
        VERIFY_COLOR(meanOf(tracedImage(scene, 16)), glm::vec3(2, 1, 0.5f), 0.01);
        scene.look.bounces = 0;
        VERIFY_COLOR(meanOf(tracedImage(scene, 1)), 0, 0);
    }

    /// The background is found only by bounces, and an environment by samples of its own, so each checks the other.
    void aRoughSurfaceReflectsTheBackgroundAsItDoesAnEnvironment()
    {
        ModelMaterial material = plainMaterial({glm::vec3(0), glm::vec3(0.3f), glm::vec3(0.5f), 6});
        material.pbr = {glm::vec3(0.7f), 0.5f, 0.5f};
        material.translucency = 0.3f;
        for (const ShadingModel shading : {ShadingModel::Phong, ShadingModel::BlinnPhong, ShadingModel::Pbr}) {
            Scene scene = whiteFloor();
            scene.look.shading = shading;
            scene.look.bounces = 1;
            scene.objects = {modelAt(material, Shape::Plane, glm::vec3(0), glm::vec3(99))};
            scene.cameras = {{"", {0, 3, 5}, glm::vec3(0), 5}};
            Scene lit = scene;
            lit.lights = {{.name = "Even", .type = LightType::Environment}};
            scene.look.background = glm::vec3(1);
            VERIFY_COLOR(meanOf(tracedImage(scene, 256)), meanOf(tracedImage(lit, 256)), 0.01);
        }
    }

    /// A bounce would find a square this small once in thousands of tries.
    void aSmallGlowingSurfaceLightsWithoutNoise()
    {
        Scene scene = whiteFloor();
        scene.look.bounces = 1;
        scene.cameras = {{"", {0, 1, 0}, glm::vec3(0), 2}};
        scene.objects.push_back(
            modelAt(glowing(glm::vec3(4e4f * glsl::pi)), Shape::Plane, {0, 2, 0}, glm::vec3(0.01f)));
        const QImage picture = tracedImage(scene, 4);
        for (int x = 0; x < picture.width(); ++x)
            VERIFY_COLOR(linearAt(picture, x, x), 1, 0.01);
    }

    void aGlowingPanelEqualsAnAreaLight()
    {
        for (const float roughness : {0.1f, 0.6f}) {
            ModelMaterial floor = metal(glm::vec3(0.8f), roughness);
            floor.pbr.metallic = 0.5f;
            Scene glow = whiteFloor();
            glow.look.shading = ShadingModel::Pbr;
            glow.look.bounces = 1;
            glow.cameras = {{"", {0, 0.9f, 2}, glm::vec3(0), 30}};
            glow.objects = {modelAt(floor, Shape::Plane, glm::vec3(0), glm::vec3(20))};
            Scene lit = glow;
            glow.objects.push_back(modelAt(glowing(glm::vec3(glsl::pi)), Shape::Plane, {0, 1, -1.5f}, glm::vec3(2)));
            lit.lights = {physicalLight(LightType::Area, {0, 1, -1.5f}, {0, 0, -1.5f}, 4)};
            lit.lights[0].width = lit.lights[0].height = 2;
            const glm::dvec3 wanted = meanOf(tracedImage(lit, 256));
            VERIFY_COLOR(meanOf(tracedImage(glow, 256)), wanted, 0.015 * wanted.g);
        }
    }
};

QTEST_GUILESS_MAIN(BounceTest)
#include "bounce_test.moc"
