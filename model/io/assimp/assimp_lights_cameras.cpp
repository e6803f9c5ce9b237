#include "model/io/assimp/assimp_lights_cameras.h"

#include "model/base/messages.h"
#include "model/io/assimp/assimp_reader.h"
#include "model/io/assimp/fbx_lights_cameras.h"
#include "model/io/assimp/light_conversion.h"
#include "model/io/assimp/max3ds_lights_cameras.h"

#include <glm/glm.hpp>

#include <span>

namespace chiaro {
namespace {

/// Assimp ties lights and cameras to nodes by name. Where a name repeats, they pair up in order.
class NodesByName {
public:
    explicit NodesByName(const SourceFile& file) : m_root(file.nodes.front().toModel)
    {
        for (const auto& [node, toModel, fbx] : file.nodes)
            m_nodes[toQString(node->mName)].append(toModel);
    }

    glm::dmat4 take(const QString& name)
    {
        QList<glm::dmat4>& nodes = m_nodes[name];
        return nodes.size() > 1 ? nodes.takeFirst() : nodes.value(0, m_root);
    }

private:
    glm::dmat4 m_root;
    QHash<QString, QList<glm::dmat4>> m_nodes;
};

void setCone(Light& light, const aiLight& source, SourceFormat format)
{
    const float inner = glm::degrees(source.mAngleInnerCone) / 2;
    const float outer = glm::degrees(source.mAngleOuterCone) / 2;
    if (format == SourceFormat::Collada) {
        // Assimp puts COLLADA's whole cone into the inner angle, and only guesses the outer one.
        light.outerAngle = inner;
        light.innerAngle = 0.75f * inner;
    } else {
        light.outerAngle = outer;
        light.innerAngle = inner;
    }
}

/// It is empty for a light that Blender did not write.
BlenderLight blenderLightOf(const aiLight& source, const SourceFile& file)
{
    return file.collada.blenderLights.value(qRound(std::clamp(-source.mAttenuationLinear, 0.0f, 1e7f)) - 1);
}

void setBlenderSize(Light& light, const BlenderLight& source, const glm::dmat4& toModel, LightCameraImporter& importer)
{
    // These have the numbers that Blender gives them.
    constexpr double areaType = 4;
    enum { Square, Rectangle, Disc = 4, Ellipse };
    if (source.value("type") != areaType) {
        // For a sun, Blender writes a radius that it does not use.
        light.radius = hasPosition(light) ? float(source.value("radius")) : 0;
        return;
    }
    const double shape = source.value("area_shape");
    const double width = source.value("area_size", 1);
    const double height =
        shape == double(Rectangle) || shape == double(Ellipse) ? source.value("area_sizey", 1) : width;
    makeRectangle(light, {width * glm::length(toModel[0]), height * glm::length(toModel[1])});
    if (shape >= double(Disc)) {
        if (std::abs(light.width - light.height) > 1e-3f * light.width)
            importer.warn(IoText::tr("The oval light \"%1\" became a disc of the same area").arg(light.name));
        light.shape = AreaShape::Disc;
        light.width = light.height = std::sqrt(light.width * light.height);
    }
    // Blender writes each light's watts. Straight ahead, a panel is four times as bright as a point of the same power.
    light.intensity *= 4;
}

void setAttenuation(Light& light, const aiLight& source, const SourceFile& file)
{
    glm::vec3 terms(source.mAttenuationConstant, source.mAttenuationLinear, source.mAttenuationQuadratic);
    if (file.format == SourceFormat::Collada) {
        if (const BlenderLight blender = blenderLightOf(source, file); !blender.isEmpty())
            terms.y = float(blender.value("linear_attenuation"));
        const auto metresPerUnit = float(glm::length(file.nodes.front().toModel[0]));
        terms /= glm::vec3(1, metresPerUnit, metresPerUnit * metresPerUnit);
    }
    light.constant = terms == glm::vec3(0) ? 1 : terms.x;
    light.linear = terms.y;
    light.quadratic = terms.z;
}

void setKind(Light& light, const aiLight& source, SourceFormat format, LightCameraImporter& importer)
{
    switch (source.mType) {
    case aiLightSource_POINT:
        break;
    case aiLightSource_DIRECTIONAL:
        light.type = LightType::Directional;
        break;
    case aiLightSource_SPOT:
        light.type = LightType::Spot;
        setCone(light, source, format);
        break;
    case aiLightSource_AREA:
        makeRectangle(light, {source.mSize.x, source.mSize.y});
        break;
    case aiLightSource_AMBIENT:
        light.type = LightType::Directional;
        light.ambient = glm::vec3(1);
        light.diffuse = light.specular = glm::vec3(0);
        light.shadows = false;
        importer.warn(
            IoText::tr("The ambient light \"%1\" became a directional one with only ambient").arg(light.name));
        break;
    default:
        warnOfUnknownKind(light, importer);
    }
}

void addAssimpLight(const aiLight& source, const glm::dmat4& toModel, const SourceFile& file,
                    LightCameraImporter& importer)
{
    const bool isAmbient = source.mType == aiLightSource_AMBIENT;
    // Assimp multiplies the intensity into the colour.
    Light light =
        lightEmitting(toQString(source.mName), toVec3(isAmbient ? source.mColorAmbient : source.mColorDiffuse));
    setKind(light, source, file.format, importer);
    if (hasPosition(light))
        setAttenuation(light, source, file);
    if (const BlenderLight blender = blenderLightOf(source, file); !blender.isEmpty() && !isAmbient)
        setBlenderSize(light, blender, toModel, importer);
    const glm::vec3 up = file.format == SourceFormat::Collada ? glm::vec3(0, 1, 0) : toVec3(source.mUp);
    Pose pose = Pose{toVec3(source.mPosition), toVec3(source.mDirection), up}.transformed(toModel);
    if (isAmbient)
        pose.direction = {0, -1, 0};
    importer.addLight(light, pose);
}

void addAssimpCamera(const aiCamera& source, const glm::dmat4& toModel, const SourceFile& file,
                     LightCameraImporter& importer)
{
    const QString name = toQString(source.mName);
    const Pose pose = Pose{toVec3(source.mPosition), toVec3(source.mLookAt), toVec3(source.mUp)}.transformed(toModel);
    if (file.format != SourceFormat::Collada) {
        const double aspect = source.mAspect > 0 ? source.mAspect : usualAspect;
        importer.addCamera(name, pose, verticalFov(glm::degrees(source.mHorizontalFOV), aspect));
        return;
    }
    const ColladaOptics optics = file.collada.optics.value(qRound(source.mClipPlaneNear) - 1);
    const double aspect = optics.value("aspect_ratio", usualAspect);
    if (const double halfHeight = optics.value("ymag", optics.value("xmag") / aspect); halfHeight > 0)
        importer.addOrthographicCamera(name, pose, halfHeight * glm::length(toModel[1]));
    else if (optics.contains("xfov") && !optics.contains("yfov"))
        importer.addCamera(name, pose, verticalFov(optics["xfov"], aspect));
    else
        importer.addCamera(name, pose, float(optics.value("yfov", Camera().fov)));
}

} // namespace

void importAssimpLightsAndCameras(const SourceFile& file, LightCameraImporter& importer)
{
    if (file.format == SourceFormat::Fbx)
        return importFbxLightsAndCameras(file, importer);
    if (file.format == SourceFormat::Max3ds)
        return import3dsLightsAndCameras(file, importer);
    NodesByName nodes(file);
    for (const aiLight* light : std::span(file.scene->mLights, file.scene->mNumLights))
        addAssimpLight(*light, nodes.take(toQString(light->mName)), file, importer);
    for (const aiCamera* camera : std::span(file.scene->mCameras, file.scene->mNumCameras))
        addAssimpCamera(*camera, nodes.take(toQString(camera->mName)), file, importer);
}

} // namespace chiaro
