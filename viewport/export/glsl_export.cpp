#include "viewport/export/glsl_export.h"

#include "model/io/file_access.h"
#include "model/scene/light_mix.h"
#include "model/scene/light_source.h"
#include "model/scene/property.h"

#include <QRegularExpression>

namespace chiaro {
namespace {

QString glslNumber(float number)
{
    const QString text = numberText(std::min(number, std::numeric_limits<float>::max()));
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

QString glslVector(const glm::vec3& vector)
{
    return QString("vec3(%1, %2, %3)").arg(glslNumber(vector.x), glslNumber(vector.y), glslNumber(vector.z));
}

/// GLSL's character set is a part of ASCII. A line break, a backslash or a trigraph could also end or extend a comment.
QString commentText(const QString& name)
{
    static const QRegularExpression unsafe(R"([^A-Za-z0-9 _.,:+()\[\]-])");
    static const QRegularExpression accents(R"(\p{Mn})");
    return name.normalized(QString::NormalizationForm_KD).remove(accents).replace(unsafe, "_");
}

QString lightText(const Light& light)
{
    const glsl::LightSource source = sourceOf(light);
    const auto flag = [](bool on) { return QString(on ? "true" : "false"); };
    const QStringList fields{glslVector(source.position),    glslVector(source.direction),
                             glslVector(source.attenuation), glslNumber(source.inverseRange),
                             glslNumber(source.cosOuter),    glslNumber(source.coneScale),
                             flag(source.squaredEdge),       glslVector(source.ambient),
                             glslVector(source.diffuse),     glslVector(source.specular)};
    return QString("    // %1\n    SceneLight(%2, %3, LightSource(%4))")
        .arg(commentText(light.name), flag(!hasPosition(light)), flag(light.shadows), fields.join(", "));
}

QString sceneText(const Scene& scene)
{
    QStringList lights;
    for (const Light& light : effectiveLights(scene))
        if (light.enabled)
            lights << lightText(light);
    const qsizetype count = lights.size();
    if (lights.isEmpty()) // GLSL has no empty arrays.
        lights << lightText({.name = "Unused", .intensity = 0, .range = {}});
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
