#include "viewport/export/glsl_export.h"

#include "model/lights/resolved_light.h"
#include "viewport/export/glsl_emitters.h"
#include "viewport/export/glsl_text.h"
#include "viewport/gl/program.h"

namespace chiaro {
namespace {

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

QString sceneText(const Scene& scene, const ResolvedLights& resolved)
{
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
    // The look's switch is a setting of the viewer, so only each light's own switch is exported.
    Scene shadowed = scene;
    shadowed.look.shadows = true;
    const ResolvedLights lights = resolveLights(shadowed);
    return gl::shaderSource("exported.glsl")
        .replace("// SCENE\n\n// EMITTERS\n\n",
                 (sceneText(scene, lights) + "\n\n" + emittersText(scene, lights)).toLatin1());
}

} // namespace chiaro
