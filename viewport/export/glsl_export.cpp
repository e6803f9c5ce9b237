#include "viewport/export/glsl_export.h"

#include "model/base/file_access.h"
#include "model/lights/resolved_light.h"
#include "model/scene/property.h"

#include <QRegularExpression>
#include <span>

namespace chiaro {
namespace {

QString glslNumber(float number)
{
    const QString text = numberText(std::min(number, std::numeric_limits<float>::max()));
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

/// Writes a float, a vec3 or a mat3, such as `vec3(1.0, 0.0, 0.5)`, depending on the count of numbers.
QString glslValue(std::span<const float> numbers)
{
    QStringList texts;
    for (const float number : numbers)
        texts << glslNumber(number);
    return texts.size() == 1 ? texts.front() : (texts.size() == 3 ? "vec3(" : "mat3(") + texts.join(", ") + ')';
}

/// Makes a name safe for a comment. GLSL allows only a subset of ASCII, and a line break, a backslash or a trigraph
/// could end or extend the comment.
QString commentText(const QString& name)
{
    static const QRegularExpression unsafe(R"([^A-Za-z0-9 _.,:+()\[\]-])");
    static const QRegularExpression accents(R"(\p{Mn})");
    return name.normalized(QString::NormalizationForm_KD).remove(accents).replace(unsafe, "_");
}

QString lightText(const QString& name, const ResolvedLight& light)
{
    const auto flag = [](bool on) { return QString(on ? "true" : "false"); };
    QStringList members;
    for (const std::vector<float>& member : membersOf(light.shape))
        members << glslValue(member);
    return QString("    // %1\n    SceneLight(%2, %3, LightSource(%4), %5)")
        .arg(commentText(name), flag(light.shape.isSun()), flag(light.shape.castsShadows), members.join(", "),
             glslValue(std::bit_cast<std::array<float, 9>>(light.colors)));
}

QString sceneText(Scene scene)
{
    // The look's switch is a setting of the viewer, so only each light's own switch is exported.
    scene.look.shadows = true;
    const ResolvedLights resolved = resolveLights(scene);
    QStringList lights;
    for (std::size_t row = 0; row < resolved.size(); ++row)
        if (const std::optional<ResolvedLight>& light = resolved[row])
            lights << lightText(scene.lights[row].name, *light);
    const qsizetype count = lights.size();
    if (lights.isEmpty()) // GLSL has no empty arrays.
        lights << lightText("Unused", {});
    const Look& look = scene.look;
    return QString("const int sceneShading = %1;\n"
                   "const int sceneAmbient = %2;\n"
                   "const float sceneAmbientFloor = %3;\n"
                   "const float sceneExposure = %4; // multiply by this before tone mapping\n"
                   "const int sceneLightCount = %5;\n"
                   "// Not const: Mesa takes minutes to compile a loop over a few hundred constant structs.\n"
                   "// With more lights than the driver has room for, move these values into a buffer.\n"
                   "uniform SceneLight sceneLights[%6] = SceneLight[%6](\n%7);")
        .arg(std::array{"shadingPhong", "shadingBlinnPhong", "shadingPbr"}.at(std::size_t(look.shading)),
             std::array{"ambientFlat", "ambientImproved", "ambientWrapped"}.at(std::size_t(look.ambient)),
             glslNumber(look.ambientFloor), glslNumber(std::exp2(look.exposure)), QString::number(count),
             QString::number(lights.size()), lights.join(",\n"));
}

} // namespace

QByteArray writeGlsl(const Scene& scene)
{
    return readFile(":/shaders/exported.glsl")
        .replace("#include \"lighting.glsl\"", readFile(":/shaders/lighting.glsl").trimmed())
        .replace("// SCENE", sceneText(scene).toLatin1());
}

} // namespace chiaro
