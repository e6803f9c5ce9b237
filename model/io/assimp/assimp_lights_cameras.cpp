#include "model/io/assimp/assimp_lights_cameras.h"

#include "model/base/color_measures.h"
#include "model/base/messages.h"
#include "model/io/assimp/assimp_reader.h"

#include <assimp/commonMetaData.h>
#include <assimp/version.h>
#include <glm/glm.hpp>

#include <numbers>
#include <span>

namespace chiaro {
namespace {

/// Assimp ties lights and cameras to nodes by name. Where a name repeats, they pair up in order.
class NodesByName {
public:
    explicit NodesByName(const SourceFile& file) : m_root(file.nodes.front().toModel)
    {
        for (const auto& [node, toModel] : file.nodes)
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
        light.outerAngle = format == SourceFormat::Max3ds ? outer - inner : outer;
        light.innerAngle = inner;
    }
}

bool isFromBlender(const aiScene& scene)
{
    aiString generator;
    return scene.mMetaData && scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) &&
           toQString(generator).startsWith(u"Blender");
}

bool isAreaLight(const aiLight& source, SourceFormat format)
{
    // Assimp reports an FBX area light as a light of undefined type.
    return source.mType == aiLightSource_AREA ||
           (format == SourceFormat::Fbx && source.mType == aiLightSource_UNDEFINED);
}

void setAttenuation(Light& light, const aiLight& source, const SourceFile& file)
{
    glm::vec3 terms(source.mAttenuationConstant, source.mAttenuationLinear, source.mAttenuationQuadratic);
    if (file.format == SourceFormat::Fbx) {
        // FBX gives only the kind of decay. The coefficients that Assimp reports come from an unrelated distance.
        terms = glm::greaterThan(terms, glm::vec3(0));
        // Blender gives suns in watts per square metre and other lights in watts. That power spreads over the sphere,
        // or from a panel by the cosine, and fades by the inverse square whatever decay the file names.
        if (isFromBlender(*file.scene)) {
            terms = {0, 0, 1};
            light.intensity /= (isAreaLight(source, file.format) ? 1.0f : 4.0f) * std::numbers::pi_v<float>;
        }
    } else if (file.format == SourceFormat::Collada) {
        const auto metresPerUnit = float(glm::length(file.nodes.front().toModel[0]));
        terms /= glm::vec3(1, metresPerUnit, metresPerUnit * metresPerUnit);
    }
    light.constant = terms == glm::vec3(0) ? 1 : terms.x;
    light.linear = terms.y;
    light.quadratic = terms.z;
}

void setKind(Light& light, const aiLight& source, SourceFormat format, LightCameraImporter& importer)
{
    switch (isAreaLight(source, format) ? aiLightSource_AREA : source.mType) {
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
        // A linear cone edge from 0 to 90 degrees gives the cosine distribution of a diffuse panel.
        light.type = LightType::Spot;
        light.innerAngle = 0;
        light.outerAngle = 90;
        importer.warn(IoText::tr("The area light \"%1\" became a wide spot").arg(light.name));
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
        importer.warn(IoText::tr("The light \"%1\" is of another kind and became a point light").arg(light.name));
    }
}

void addAssimpLight(const aiLight& source, const glm::dmat4& toModel, const SourceFile& file,
                    LightCameraImporter& importer)
{
    const bool isAmbient = source.mType == aiLightSource_AMBIENT;
    Light light;
    light.name = toQString(source.mName);
    light.ambient = glm::vec3(0);
    // Assimp multiplies the intensity into the colour.
    const glm::vec3 emitted = glm::max(toVec3(isAmbient ? source.mColorAmbient : source.mColorDiffuse), 0.0f);
    light.intensity = maxComponent(emitted);
    if (light.intensity > 0)
        light.color = emitted / light.intensity;
    setKind(light, source, file.format, importer);
    if (hasPosition(light))
        setAttenuation(light, source, file);
    Pose pose = Pose{toVec3(source.mPosition), toVec3(source.mDirection)}.transformed(toModel);
    if (isAmbient)
        pose.direction = {0, -1, 0};
    importer.addLight(light, pose);
}

/// Half the horizontal field of view, in radians. Assimp 5.2 gives the whole angle, but later versions halve it for
/// FBX.
float halfWidthAngle(const aiCamera& source, SourceFormat format)
{
    const bool isHalved =
        format == SourceFormat::Fbx && std::pair(aiGetVersionMajor(), aiGetVersionMinor()) > std::pair(5u, 2u);
    return isHalved ? source.mHorizontalFOV : source.mHorizontalFOV / 2;
}

void addAssimpCamera(const aiCamera& source, const glm::dmat4& toModel, SourceFormat format,
                     LightCameraImporter& importer)
{
    const float aspect = source.mAspect > 0 ? source.mAspect : 16.0f / 9;
    const float fov = glm::degrees(2 * std::atan(std::tan(halfWidthAngle(source, format)) / aspect));
    // Where COLLADA gives no usable angle, Assimp converts its own default to radians a second time.
    const bool fovIsUnknown = qFuzzyCompare(source.mHorizontalFOV, glm::radians(aiCamera().mHorizontalFOV));
    const Pose pose{toVec3(source.mPosition), toVec3(source.mLookAt)};
    importer.addCamera(toQString(source.mName), pose.transformed(toModel), fovIsUnknown ? Camera().fov : fov);
}

} // namespace

void importAssimpLightsAndCameras(const SourceFile& file, LightCameraImporter& importer)
{
    NodesByName nodes(file);
    for (const aiLight* light : std::span(file.scene->mLights, file.scene->mNumLights))
        addAssimpLight(*light, nodes.take(toQString(light->mName)), file, importer);
    for (const aiCamera* camera : std::span(file.scene->mCameras, file.scene->mNumCameras))
        addAssimpCamera(*camera, nodes.take(toQString(camera->mName)), file.format, importer);
}

} // namespace chiaro
