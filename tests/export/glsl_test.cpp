#include "model/rays/projector.h"
#include "model/scene/property.h"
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
        QTest::newRow("no lights") << 0 << 0;
        QTest::newRow("phong, flat") << 14 << 0;
        QTest::newRow("blinn-phong, improved") << 14 << 1;
        QTest::newRow("pbr, wrapped") << 14 << 2;
        QTest::newRow("many lights") << 300 << 0;
    }

    void givesOurPixels()
    {
        QFETCH(int, lightCount);
        QFETCH(int, models);
        Scene scene = floorUnder(lightCount);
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
        const QImage picture =
            renderStill(scene,
                        {.camera = camera, .size = {side, side}, .format = StillFormat::Linear, .antiAliased = false})
                .front();
        for (std::size_t i = 0; i < points.size(); ++i) {
            const glm::vec3 ours = reinterpret_cast<const glm::vec4*>(picture.constBits())[i];
            QVERIFY2(glm::distance(ours, theirs[i]) <= 0.003f * glm::length(ours),
                     qPrintable(valueText(ours) + " against " + valueText(theirs[i])));
        }
    }
};

QTEST_GUILESS_MAIN(GlslTest)
#include "glsl_test.moc"
