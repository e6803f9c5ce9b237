#include "model/io/light_files/light_files.h"
#include "model/rays/projector.h"
#include "model/scene/property.h"
#include "model/shading/light_image.h"
#include "viewport/export/glsl_export.h"
#include "viewport/gl/headless_context.h"
#include "viewport/gl/render_target.h"
#include "viewport/render/still.h"

#include <QRandomGenerator>
#include <QTest>

using namespace chiaro;

namespace {

constexpr int side = 8;

/// A floor, seen from above, under lights of every kind.
Scene floorUnder(int lightCount)
{
    Scene scene;
    Object& floor = scene.objects.emplace_back();
    floor.shape = Shape::Plane;
    floor.scale = glm::vec3(20);
    floor.material = Material{{0.3f, 0.2f, 0.1f}, {0.5f, 0.6f, 0.7f}, {0.4f, 0.4f, 0.2f}, 12};
    scene.look.shadows = false;
    scene.groups.push_back({"Dim", true, 0.5f, {1, 0.5f, 1}});
    QRandomGenerator random(7);
    const auto between = [&](float low, float high) { return glm::mix(low, high, float(random.generateDouble())); };
    for (int i = 0; i < lightCount; ++i) {
        Light& light = scene.lights.emplace_back();
        light.name = u"*/ é %1 // SCENE\n#error ?\?/ \\"_qs;
        light.type = LightType(i % 3);
        light.enabled = i % 7 != 6;
        light.group = i % 4 == 0 ? "Dim" : "";
        light.position = {between(-2, 2), between(1, 3), between(-2, 2)};
        light.direction = {between(-1, 1), between(-3, 0.5f), between(-1, 1)};
        light.color = {between(0, 1), between(0, 1), between(0, 1)};
        light.range = i % 2 ? std::optional(between(2, 6)) : std::nullopt;
        light.edge = ConeEdge(i % 2);
        light.outerAngle = between(30, 80);
    }
    return scene;
}

/// Gives the lights sizes, a profile, a gobo, an environment and links.
void addEmitters(Scene& scene)
{
    for (std::size_t row = 0; row < scene.lights.size(); ++row) {
        Light& light = scene.lights[row];
        light.type = LightType(row % 4);
        light.radius = 0.2f;
        light.angularDiameter = 10;
        light.shape = AreaShape(row % 3);
    }
    Profile narrowing;
    narrowing.image = {1, 3, false, {glm::vec3(1), glm::vec3(0.25f), glm::vec3(0)}};
    Gobo stripes;
    stripes.image = {2, 1, false, {{1, 0.5f, 0}, {0, 0.25f, 1}}};
    scene.lights[1].profile = {AssetKind::Profile, "/profile.ies", {}, std::make_shared<const Profile>(narrowing)};
    scene.lights[2].gobo = {AssetKind::Gobo, "/gobo.png", {}, std::make_shared<const Gobo>(stripes)};
    scene.lights[4].type = LightType::Environment;
    scene.lights[4].image = {
        AssetKind::Environment, studioPath, {}, readLightFile(AssetKind::Environment, studioPath, ignoreProgress)};
    scene.objects[0].name = scene.objects[0].id = "*/ Floor\n#error";
    scene.lights[5].except = {{scene.objects[0].id}};
}

/// What the exported file, as it stands, gives for the floor at each of the `points`. Empty if it does not compile.
std::vector<glm::vec3> shadedByExport(const Scene& scene, const glm::vec3& eye, const std::vector<glm::vec3>& points)
{
    const QByteArray vertex = "#version 330 core\nuniform vec3 point; out vec3 worldPosition; out vec3 worldNormal;"
                              "void main() { worldPosition = point; worldNormal = vec3(0, 1, 0);"
                              "gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
    const GLuint program = glCreateProgram();
    for (const auto& [viewState, text] :
         {std::pair(GL_VERTEX_SHADER, vertex), {GL_FRAGMENT_SHADER, writeGlsl(scene)}}) {
        const GLuint shader = glCreateShader(viewState);
        const char* characters = text.constData();
        glShaderSource(shader, 1, &characters, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        return {};

    glUseProgram(program);
    const auto set = [&](const char* name, const glm::vec3& value) {
        glUniform3fv(glGetUniformLocation(program, name), 1, &value.x);
    };
    const ModelMaterial material = plainMaterial(scene.objects[0].material.value_or(Material()));
    set("eyePosition", eye);
    set("surfaceMaterial.ambient", material.phong.ambient);
    set("surfaceMaterial.diffuse", material.phong.diffuse);
    set("surfaceMaterial.specular", material.phong.specular);
    set("surfaceMaterial.baseColor", material.pbr.baseColor);
    glUniform1f(glGetUniformLocation(program, "surfaceMaterial.shininess"), material.phong.shininess);
    glUniform1f(glGetUniformLocation(program, "surfaceMaterial.roughness"), material.pbr.roughness);
    glUniform1i(glGetUniformLocation(program, "scenePart"), 0);
    GLuint noVertices = 0;
    glGenVertexArrays(1, &noVertices);
    glBindVertexArray(noVertices);
    const gl::RenderTarget target({1, 1}, {GL_RGBA32F});
    target.clear();
    std::vector<glm::vec3> colors;
    for (const glm::vec3& point : points) {
        set("point", point);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glReadPixels(0, 0, 1, 1, GL_RGB, GL_FLOAT, &colors.emplace_back());
    }
    return colors;
}

} // namespace

class GlslTest : public QObject {
    Q_OBJECT

private slots:
    void givesOurPixels_data()
    {
        QTest::addColumn<int>("lightCount");
        QTest::addColumn<int>("models");
        QTest::addColumn<bool>("hasEmitters");
        QTest::newRow("no lights") << 0 << 0 << false;
        QTest::newRow("phong, flat") << 14 << 0 << false;
        QTest::newRow("blinn-phong, improved") << 14 << 1 << false;
        QTest::newRow("pbr, wrapped") << 14 << 2 << false;
        QTest::newRow("many lights") << 300 << 0 << false;
        QTest::newRow("emitters, phong") << 14 << 0 << true;
        QTest::newRow("emitters, pbr") << 14 << 2 << true;
    }

    void givesOurPixels()
    {
        QFETCH(int, lightCount);
        QFETCH(int, models);
        Scene scene = floorUnder(lightCount);
        QFETCH(bool, hasEmitters);
        if (hasEmitters)
            addEmitters(scene);
        scene.look.shading = ShadingModel(models);
        scene.look.ambient = AmbientModel(models);
        const Camera camera{{}, {0, 4, 1}, {0, 0, 0}, 50};
        const Projector projector(camera, {side, side});
        std::vector<glm::vec3> points;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const Ray ray = projector.rayAt({x + 0.5, y + 0.5});
                points.push_back(ray.origin - ray.direction * (ray.origin.y / ray.direction.y));
            }
        }

        const HeadlessContext context;
        const std::vector<glm::vec3> theirs = shadedByExport(scene, camera.position, points);
        QCOMPARE(theirs.size(), points.size());
        // The export integrates lights with a size, as the anti-aliased picture does. That is drawn larger, so that a
        // pixel is nearly a point.
        const int scale = hasEmitters ? 15 : 1;
        const QImage picture = renderStill(scene, {.camera = camera,
                                                   .size = QSize(side, side) * scale,
                                                   .format = StillFormat::Linear,
                                                   .antiAliased = hasEmitters})
                                   .front();
        for (int i = 0; i < std::ssize(points); ++i) {
            const glm::vec3 ours = reinterpret_cast<const glm::vec4*>(
                picture.constScanLine(i / side * scale + scale / 2))[i % side * scale + scale / 2];
            QVERIFY2(glm::distance(ours, theirs[i]) <= (hasEmitters ? 0.02f : 0.003f) * glm::length(ours),
                     qPrintable(valueText(ours) + " against " + valueText(theirs[i])));
        }
    }
};

QTEST_GUILESS_MAIN(GlslTest)
#include "glsl_test.moc"
