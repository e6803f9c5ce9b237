#include "tests/render/pictures.h"
#include "tests/render/reference_shading.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/display/false_color.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

/// A 2 x 2 m square of this material that fills a square view, lit head on by diffuse light.
Scene mappedScene(const ModelMaterial& material)
{
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {2, 1, 2}, {90, 0, 0})};
    scene.objects[0].source.loaded = shapeWith(Shape::Plane, material);
    scene.cameras = {{"", {0, 0, 1}, {0, 0, 0}, 90}};
    scene.lights = {lightAt(LightType::Directional, {0, 0, 1}, {0, 0, 0})};
    scene.lights[0].ambient = scene.lights[0].specular = glm::vec3(0);
    return scene;
}

QImage filledMap(int width, const std::function<QColor(int x, int y)>& colorAt)
{
    QImage image(width, width, QImage::Format_RGBA8888);
    for (int y = 0; y < width; ++y)
        for (int x = 0; x < width; ++x)
            image.setPixelColor(x, y, colorAt(x, y));
    return image;
}

QImage plainMap(const QColor& color)
{
    return filledMap(2, [&](int, int) { return color; });
}

glm::dvec3 middleOf(const Scene& scene)
{
    return linearAt(linearPicture(scene, {5, 5}), 2, 2);
}

ModelMaterial glass(glm::vec3 color, float opacity)
{
    ModelMaterial material;
    material.phong.diffuse = color;
    material.alphaMode = AlphaMode::Blend;
    material.opacity = opacity;
    return material;
}

/// Puts a square of this material `z` metres in front of the first.
void addPane(Scene& scene, const ModelMaterial& material, float z)
{
    scene.objects.push_back(mappedScene(material).objects[0]);
    scene.objects.back().position.z = z;
}

} // namespace

class MaterialTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void withoutLightsOnlyEmissionShows()
    {
        ModelMaterial material;
        material.emissive = {0, 2.5f, 0};
        Scene scene = mappedScene(material);
        scene.lights.clear();
        QVERIFY(linearAt(linearPicture(scene, {8, 8}), 3, 3) == glm::dvec3(0, 2.5, 0));
    }

    void colorMapsAreUprightAndDecodedFromSrgb()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        material.map(MapKind::Color).image =
            filledMap(16, [](int x, int y) { return QColor(x < 8 ? 128 : 0, y < 8 ? 255 : 0, 0); });
        const QImage picture = linearPicture(mappedScene(material), {16, 16});
        VERIFY_NEAR(glm::distance(linearAt(picture, 3, 3), {0.2159, 1, 0}), 0, 2e-3);
        VERIFY_NEAR(glm::distance(linearAt(picture, 12, 3), {0, 1, 0}), 0, 2e-3);
        VERIFY_NEAR(glm::length(linearAt(picture, 12, 12)), 0, 2e-3);
    }

    void mipmapsAverageInLinearLight()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        material.map(MapKind::Color).image =
            filledMap(256, [](int x, int y) { return (x + y) % 2 ? Qt::white : Qt::black; });
        const QImage picture = linearPicture(mappedScene(material), {13, 13});
        for (int x = 0; x < 13; ++x)
            VERIFY_NEAR(linearAt(picture, x, 4).g, 0.5, 0.01);
    }

    void normalMapsPointRightAndUp()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        material.map(MapKind::Normal).image = filledMap(4, [](int, int) { return QColor(189, 204, 209); });
        for (const float mirror : {1.0f, -1.0f}) {
            Scene scene = mappedScene(material);
            scene.objects[0].scale.x *= mirror;
            const glm::dvec3 normal =
                glm::normalize(glm::dvec3(189, 204, 209) / 127.5 - 1.0) * glm::dvec3(mirror, 1, 1);
            for (const glm::vec3 toLight : {glm::vec3(0.6f, 0, 0.8f), glm::vec3(0, 0.6f, 0.8f)}) {
                scene.lights[0].direction = -toLight;
                VERIFY_NEAR(linearAt(linearPicture(scene, {8, 8}), 2, 5).g, glm::dot(normal, glm::dvec3(toLight)),
                            2e-3);
            }
        }
    }

    void normalsFollowUnevenScale()
    {
        Scene scene = mappedScene({});
        scene.objects = {shapeAt(Shape::Sphere, {0, 0, 0}, {4, 2, 1})};
        scene.cameras = {{"", {1, 0, 50}, {1, 0, 0}, 0.1f}};
        const double z = 0.5 * std::sqrt(0.75); // on the ellipse x²/4 + 4z² = 1
        const double facing = glm::normalize(glm::dvec2(0.25, 4 * z)).y;
        VERIFY_NEAR(linearAt(linearPicture(scene, {5, 5}), 2, 2).g, 0.8 * facing, 2e-3);
    }

    void edgesAreAntiAliased()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        Scene scene = mappedScene(material);
        scene.look.background = glm::vec3(0);
        scene.objects[0].position.x = 1 + 0.25f * 0.25f; // a quarter into the fifth of eight pixels
        StillOptions options = sampledOnce(scene, {8, 8}, StillFormat::Linear);
        options.antiAliased = true;
        const QImage picture = renderStill(scene, options).front();
        VERIFY_NEAR(linearAt(picture, 3, 3).g, 0, 1e-5);
        VERIFY_NEAR(linearAt(picture, 4, 3).g, 0.75, 1e-5);
        VERIFY_NEAR(linearAt(picture, 5, 3).g, 1, 1e-5);
    }

    void pbrIsTheGltfBrdf()
    {
        Dice dice(1);
        for (const float metallic : {0.0f, 0.4f, 1.0f}) {
            ModelMaterial material;
            material.pbr = {dice.color(), metallic, dice.between(0.15f, 0.9f)};
            Scene scene = mappedScene(material);
            scene.look.shading = ShadingModel::Pbr;
            scene.lights[0].specular = glm::vec3(1);
            scene.lights[0].direction = dice.within({-1, -1, -1}, {1, 1, -0.3f});
            const glm::dvec3 l = -glm::normalize(scene.lights[0].direction);
            const QImage picture = linearPicture(scene, {24, 24});
            for (int i = 0; i < 24 * 24; ++i) {
                const glm::dvec3 v = -reference::rayThrough(scene.cameras[0], {24, 24}, i % 24, i / 24);
                const glm::dvec3 right = reference::gltfBrdf(material.pbr, {0, 0, 1}, l, v) * std::numbers::pi * l.z;
                VERIFY_NEAR(glm::distance(linearAt(picture, i % 24, i / 24), right) / glm::length(right), 0, 1e-3);
            }
        }
    }

    void eachMapScalesItsOwnTerm()
    {
        ModelMaterial material;
        material.phong = {{1, 0, 0}, glm::vec3(0), {0, 1, 0}, 1};
        material.emissive = {0, 0, 2};
        material.occlusionStrength = 0.5f;
        material.map(MapKind::Occlusion).image = plainMap({51, 255, 255});
        material.map(MapKind::Specular).image = plainMap({255, 128, 255});
        material.map(MapKind::Emissive).image = plainMap({255, 255, 188});
        Scene scene = mappedScene(material);
        scene.lights[0].ambient = scene.lights[0].specular = glm::vec3(1);
        VERIFY_NEAR(glm::distance(middleOf(scene), {0.6, 0.2159, 2 * 0.5029}), 0, 4e-3);
    }

    void aMetallicRoughnessMapEqualsItsFactors()
    {
        ModelMaterial mapped;
        mapped.pbr = {{0.9f, 0.5f, 0.2f}, 1, 1};
        mapped.map(MapKind::MetallicRoughness).image = plainMap({0, 102, 204});
        ModelMaterial plain;
        plain.pbr = {mapped.pbr.baseColor, 0.8f, 0.4f};
        std::vector<glm::dvec3> colors;
        for (const ModelMaterial& material : {mapped, plain}) {
            Scene scene = mappedScene(material);
            scene.look.shading = ShadingModel::Pbr;
            scene.lights[0].specular = glm::vec3(1);
            colors.push_back(middleOf(scene));
        }
        VERIFY_NEAR(glm::distance(colors[0], colors[1]) / glm::length(colors[1]), 0, 1e-3);
    }

    void mapsFollowTheirUvSetTransformAndWrap()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        material.usesVertexColors = true;
        TextureMap& map = material.map(MapKind::Color);
        map.image = filledMap(16, [](int x, int) { return x < 8 ? Qt::black : Qt::white; });
        map.uvSet = 1;
        map.transform = glm::mat3x2({0, 0}, {2, 0}, {1, 0}); // u = 2v + 1, which is 1.2 here
        for (const auto& [wrap, expected] : {std::pair(Wrap::Repeat, 0.0), {Wrap::Clamp, 0.5}, {Wrap::Mirror, 0.5}}) {
            map.wrapU = wrap;
            Scene scene = mappedScene(material);
            Model model = modelOf(scene.objects[0]);
            for (Vertex& vertex : model.meshes[0].vertices) {
                vertex.uv = {glm::vec2(0.4f), glm::vec2(0.4f, 0.1f)};
                vertex.color.g = 0x8000;
            }
            scene.objects[0].source.loaded = std::make_shared<Model>(model);
            VERIFY_NEAR(middleOf(scene).g, expected, 2e-3);
        }
    }

    void cutOutsShowAndLetLightThrough()
    {
        ModelMaterial leaf;
        leaf.phong.diffuse = {0, 1, 0};
        leaf.alphaMode = AlphaMode::Mask;
        leaf.map(MapKind::Color).image =
            filledMap(16, [](int x, int) { return QColor(255, 255, 255, x < 8 ? 100 : 160); });
        for (const float z : {0.1f, 2.0f}) { // in view, and behind the camera
            Scene scene = mappedScene({});
            addPane(scene, leaf, z);
            const QImage picture = linearPicture(scene, {16, 16});
            VERIFY_NEAR(glm::distance(linearAt(picture, 3, 8), glm::dvec3(0.8)), 0, 1e-3);
            VERIFY_NEAR(glm::distance(linearAt(picture, 12, 8), glm::dvec3(0, z < 1, 0)), 0, 3e-3);
        }
    }

    void blendedSurfacesLieOverEachOtherInOrder()
    {
        Scene scene = mappedScene({});
        scene.look.background = glm::vec3(0.4f);
        addPane(scene, glass({0, 0, 1}, 0.25f), 0.2f);
        addPane(scene, glass({1, 0, 0}, 0.4f), 0.6f);
        addPane(scene, glass({0, 1, 0}, 0.4f), -0.5f);
        const glm::dvec3 panes(0.4, 0, 0.6 * 0.25);
        VERIFY_NEAR(glm::distance(middleOf(scene), panes + 0.6 * 0.75 * 0.8), 0, 1e-4);
        scene.objects[0].whole.visible = scene.objects[3].whole.visible = false;
        VERIFY_NEAR(glm::distance(middleOf(scene), panes + 0.6 * 0.75 * 0.4), 0, 1e-4);

        // More lights than one batch holds.
        scene.lights[0].intensity = 1 / 600.0f;
        scene.lights[0].shadows = false;
        scene.lights.resize(600, scene.lights[0]);
        VERIFY_NEAR(glm::distance(middleOf(scene), panes + 0.6 * 0.75 * 0.4), 0, 1e-4);
    }

    /// This holds for the shadow maps that edits use. final_picture_test has the partial shadows.
    void onlyWhatIsMostlyOpaqueAndMeantToCastsShadows()
    {
        Scene scene = mappedScene({});
        addPane(scene, glass({1, 1, 1}, 0.4f), 2);
        VERIFY_NEAR(middleOf(scene).g, 0.8, 1e-4);
        addPane(scene, glass({1, 1, 1}, 0.6f), 3);
        VERIFY_NEAR(middleOf(scene).g, 0, 1e-4);
        scene.objects[2].whole.castsShadows = false;
        VERIFY_NEAR(middleOf(scene).g, 0.8, 1e-4);
    }

    void viewsShowOneSideOfThePicture()
    {
        ModelMaterial material;
        material.phong = {{0.1f, 0, 0}, {0, 0.2f, 0}, {0, 0, 0.3f}, 1};
        material.emissive = glm::vec3(4);
        Scene scene = mappedScene(material);
        scene.lights[0].ambient = scene.lights[0].specular = glm::vec3(1);
        scene.lights[0].direction = {0, -0.6f, -0.8f};
        const std::vector<std::pair<ViewMode, glm::dvec3>> views{
            {ViewMode::Shaded, {4.1, 4.16, 4.24}}, {ViewMode::Ambient, {0.1, 0, 0}},
            {ViewMode::Diffuse, {0, 0.16, 0}},     {ViewMode::Specular, {0, 0, 0.24}},
            {ViewMode::Clay, glm::dvec3(0.9)},     {ViewMode::Shadow, glm::dvec3(0.5)}};
        for (const auto& [view, expected] : views) {
            scene.look.view = view;
            VERIFY_NEAR(glm::distance(middleOf(scene), expected), 0, 1e-4);
        }

        const auto shown = [&] { return renderStill(scene, sampledOnce(scene, {5, 5})).front().pixelColor(2, 2); };
        scene.look.exposure = -3.5f; // leaves a luminance of 0.367, one stop over middle grey
        scene.look.view = ViewMode::FalseColor;
        QCOMPARE(shown().rgb(), falseColors[glsl::falseColorStops + 1]);
        scene.look.view = ViewMode::Normals;
        VERIFY_NEAR(shown().red(), 127.5, 0.5);
        QCOMPARE(shown().blue(), 255);
    }
};

QTEST_GUILESS_MAIN(MaterialTest)
#include "material_test.moc"
