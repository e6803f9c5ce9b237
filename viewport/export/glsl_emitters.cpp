#include "viewport/export/glsl_emitters.h"

#include "model/base/color_measures.h"
#include "viewport/export/glsl_text.h"
#include "viewport/gl/program.h"

#include <map>

namespace chiaro {
namespace {

/// The inverse of texelOf() in shaders/exported_emitters.glsl.
std::uint32_t sharedExponentTexel(const glm::vec3& color)
{
    int exponent = 0;
    std::frexp(maxComponent(color) * 1.002f, &exponent);
    exponent = std::clamp(exponent, -100, 100);
    const glm::uvec3 bytes(glm::min(color * std::exp2(float(8 - exponent)) + 0.5f, 255.0f));
    return bytes.r | bytes.g << 8 | bytes.b << 16 | std::uint32_t(exponent + 128) << 24;
}

/// Collects small copies of images, to be written as constants.
class ImageTable {
public:
    /// Returns the image's index, or -1 if it is not set. An image with several `layers` is kept as it is.
    int indexOf(const glsl::Image& image, int layers = 1)
    {
        if (!image)
            return -1;
        const auto [entry, isNew] = m_indices.try_emplace(image.get(), int(m_headers.size()));
        if (isNew)
            append(*image, layers);
        return entry->second;
    }

    QString text() const
    {
        QStringList fours;
        for (qsizetype first = 0; first < std::max<qsizetype>(m_texels.size(), 1); first += 4) {
            const QStringList four = m_texels.mid(first, 4) + QStringList(3, "0u") + QStringList("0u");
            fours << (first % 8 == 0 ? "\n    uvec4(" : " uvec4(") + four.first(4).join(", ") + ')';
        }
        return QString("const ivec4 sceneImages[] = ivec4[](%1); // first texel, width, height, wraps\n"
                       "const uvec4 sceneTexels[] = uvec4[](%2);")
            .arg(m_headers.isEmpty() ? "ivec4(0)" : m_headers.join(", "), fours.join(','));
    }

private:
    void append(LightImage image, int layers)
    {
        // Drivers have room for some tens of thousands of constants.
        constexpr std::size_t mostTexels = 2048;
        while (image.texels.size() > mostTexels && (layers == 1 || image.height % (2 * layers) == 0))
            image = halved(image);
        m_headers << QString("ivec4(%1, %2, %3, %4)")
                         .arg(m_texels.size())
                         .arg(image.width)
                         .arg(image.height)
                         .arg(int(image.wraps));
        for (const glm::vec3& texel : image.texels)
            m_texels << QString("0x%1u").arg(sharedExponentTexel(texel), 0, 16);
    }

    std::map<const LightImage*, int> m_indices;
    QStringList m_headers;
    QStringList m_texels;
};

QString emitterText(const Emitter& emitter, ImageTable& images)
{
    const glm::vec3& axis = emitter.widthAxis;
    return QString("    Emitter(%1, %2, %3, %4, %5, ")
               .arg(QString::number(emitter.form), emitter.isSun ? "true" : "false", QString::number(emitter.outline),
                    glslValue(std::array{axis.x, axis.y, axis.z}),
                    glslValue(std::array{emitter.halfSize.x, emitter.halfSize.y})) +
           QString("%1, %2, -1, %3, %4, -1, %5)")
               .arg(images.indexOf(emitter.profile))
               .arg(images.indexOf(emitter.gobo))
               .arg(images.indexOf(emitter.radiance))
               .arg(images.indexOf(emitter.blurred, glsl::blurLevels))
               .arg(glslNumber(emitter.meanLuminance));
}

/// A condition on `scenePart` that holds where the light shines.
QString linkCondition(const LightShape& light, int partCount)
{
    QStringList ranges{"scenePart < 0"};
    for (int first = 0, end = 0; first < partCount; first = end + 1) {
        for (end = first; end < partCount && light.shinesOn(end);)
            ++end;
        if (end > first)
            ranges << QString("(scenePart >= %1 && scenePart < %2)").arg(first).arg(end);
    }
    return ranges.join(" || ");
}

QString linksText(const Scene& scene, const std::vector<const LightShape*>& lights)
{
    QString parts;
    int partCount = 0;
    for (const Object& object : scene.objects)
        for (const Part& part : modelOf(object).parts)
            parts += QString("//   %1: %2, %3\n")
                         .arg(QString::number(partCount++), commentText(object.name), commentText(part.name));
    QString tests;
    for (std::size_t index = 0; index < lights.size(); ++index)
        if (const LightShape& light = *lights[index]; light.emitter && light.emitter->links)
            tests +=
                QString("    if (index == %1)\n        return %2;\n").arg(index).arg(linkCondition(light, partCount));
    const QString declaration = "// Set this to the part that you draw, so that lights keep to their links:\n" + parts +
                                "uniform int scenePart = -1;\n\n";
    return (tests.isEmpty() ? QString() : declaration) + "bool sceneShinesOn(int index)\n{\n" + tests +
           "    return true;\n}";
}

} // namespace

QString emittersText(const Scene& scene, const ResolvedLights& lights)
{
    std::vector<const LightShape*> shining;
    ImageTable images;
    QStringList emitters;
    QStringList indices;
    for (const std::optional<ResolvedLight>& light : lights) {
        if (!light)
            continue;
        shining.push_back(&light->shape);
        indices << QString::number(light->shape.emitter ? emitters.size() : -1);
        if (light->shape.emitter)
            emitters << emitterText(*light->shape.emitter, images);
    }
    if (emitters.isEmpty())
        return {};
    const QString list = QString("uniform int sceneEmitterOf[%1] = int[](%2); // for each light, or -1\n"
                                 "uniform Emitter sceneEmitters[%3] = Emitter[](\n%4);")
                             .arg(QString::number(indices.size()), indices.join(", "), QString::number(emitters.size()),
                                  emitters.join(",\n"));
    return QString::fromLatin1(gl::shaderSource("exported_emitters.glsl"))
               .replace("// IMAGES", images.text())
               .replace("// EMITTER LIST", list)
               .replace("// LINKS", linksText(scene, shining)) +
           '\n';
}

} // namespace chiaro
