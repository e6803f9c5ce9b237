#include "model/io/assimp/fbx_lights_cameras.h"

#include "model/base/file_access.h"
#include "model/io/assimp/assimp_reader.h"
#include "model/io/assimp/light_conversion.h"

#include <numbers>

namespace chiaro {
namespace {

// These have the numbers that the format gives them.
enum class FbxLightType { Point, Directional, Spot, Area };
enum class FbxAreaShape { Rectangle, Sphere };
enum class FbxAperture { HorizontalAndVertical, Horizontal, Vertical, FocalLength };

template <typename Enum>
bool isSetTo(double number, Enum value)
{
    return number == double(value);
}

/// FBX has no size for a light but its node's scale. Unscaled, Maya's is 2 units wide and Blender's usually 1.
void setAreaSize(Light& light, const PlacedNode& placed, bool isFromBlender, LightCameraImporter& importer)
{
    // Maya's lights shine along -Z. It turns them to FBX's -Y with a post-rotation, and leaves their scale as it was.
    const int heightAxis = std::abs(placed.fbx->postRotation.x) == 90 ? 1 : 2;
    const glm::dvec2 scale(glm::length(placed.toModel[0]), glm::length(placed.toModel[heightAxis]));
    if (isSetTo(placed.fbx->attribute.number("AreaLightShape", 0), FbxAreaShape::Sphere))
        light.radius = float(scale.x);
    else
        makeRectangle(light, isFromBlender ? scale : 2.0 * scale);
    if (isFromBlender)
        importer.warn(
            IoText::tr("Blender's FBX leaves out the size of the area light \"%1\", so it is 1 m times its scale")
                .arg(light.name));
}

void setProjectedFile(Light& light, const QString& reference, LightCameraImporter& importer)
{
    if (suffixOf(reference) == u"ies" && hasPosition(light))
        light.profile.path = importer.findFile(reference);
    else if (!reference.isEmpty() && hasCone(light))
        light.gobo.path = importer.findFile(reference);
}

void addFbxLight(const PlacedNode& placed, const Pose& pose, bool isFromBlender, LightCameraImporter& importer)
{
    const FbxNode& node = *placed.fbx;
    const FbxProperties& source = node.attribute;
    Light light =
        lightEmitting(node.name, source.vector("Color", glm::dvec3(1)) * source.number("Intensity", 100) / 100.0);
    light.enabled = !node.isHidden && source.number("CastLightOnObject", 1) != 0;
    const double type = source.number("LightType", 0);
    if (isSetTo(type, FbxLightType::Directional)) {
        light.type = LightType::Directional;
    } else if (isSetTo(type, FbxLightType::Spot)) {
        light.type = LightType::Spot;
        light.innerAngle = float(source.number("InnerAngle", source.number("HotSpot", 0)) / 2);
        light.outerAngle = float(source.number("OuterAngle", source.number("Cone angle", 45)) / 2);
    } else if (isSetTo(type, FbxLightType::Area)) {
        setAreaSize(light, placed, isFromBlender, importer);
    } else if (!isSetTo(type, FbxLightType::Point)) {
        warnOfUnknownKind(light, importer);
    }
    if (hasPosition(light)) {
        // The decay is the power of the distance. Blender gives suns in watts per square metre and other lights in
        // watts. That power spreads over the sphere, or from a panel by the cosine, whatever decay the file names.
        const double decay = isFromBlender ? 2 : source.number("DecayType", 0);
        light.constant = decay < 1 ? 1 : 0;
        light.linear = decay == 1 ? 1 : 0;
        light.quadratic = decay > 1 ? 1 : 0;
        if (isFromBlender)
            light.intensity /= (hasSurface(light) ? 1.0f : 4.0f) * std::numbers::pi_v<float>;
    }
    setProjectedFile(light, node.lightFile, importer);
    importer.addLight(light, pose);
}

float fovOfFbxCamera(const FbxProperties& source, double aspect)
{
    const double mode = source.number("ApertureMode", double(FbxAperture::Vertical));
    if (isSetTo(mode, FbxAperture::HorizontalAndVertical))
        return float(source.number("FieldOfViewY", 40));
    // Maya gives only the focal length, in millimetres, and the film's size, in inches.
    if (!source.own.contains("FieldOfView") && source.own.contains("FocalLength")) {
        const double halfWidth = 25.4 * source.number("FilmWidth", 0.816) / 2;
        return verticalFov(glm::degrees(2 * std::atan(halfWidth / source.number("FocalLength", 0))), aspect);
    }
    const double fov = source.number("FieldOfView", 25.115);
    return isSetTo(mode, FbxAperture::Vertical) ? float(fov) : verticalFov(fov, aspect);
}

void addFbxCamera(const PlacedNode& placed, const Pose& pose, bool isFromBlender, LightCameraImporter& importer)
{
    const FbxProperties& source = placed.fbx->attribute;
    const double given = source.number("AspectWidth", 320) / source.number("AspectHeight", 200);
    const double aspect = given > 0 && std::isfinite(given) ? given : usualAspect;
    if (source.number("CameraProjectionType", 0) == 0) {
        importer.addCamera(placed.fbx->name, pose, fovOfFbxCamera(source, aspect));
        return;
    }
    // The zoom gives the picture's width. Autodesk's programs count it in steps of 30 units.
    const double width = source.number("OrthoZoom", 1) * (isFromBlender ? 1 : 30) * glm::length(placed.toModel[2]);
    importer.addOrthographicCamera(placed.fbx->name, pose, width / aspect / 2);
}

} // namespace

void importFbxLightsAndCameras(const SourceFile& file, LightCameraImporter& importer)
{
    QHash<qint64, glm::dvec3> positions;
    for (const PlacedNode& placed : file.nodes)
        if (placed.fbx)
            positions.insert(placed.fbx->id, placed.toModel[3]);

    for (const PlacedNode& placed : file.nodes) {
        if (!placed.fbx || placed.fbx->kind == FbxNodeKind::Other)
            continue;
        const FbxNode& node = *placed.fbx;
        const bool isLight = node.kind == FbxNodeKind::Light;
        const Pose own = isLight ? Pose{{0, 0, 0}, {0, -1, 0}, {0, 0, -1}} : Pose{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
        Pose pose = own.transformed(placed.toModel);
        // A target takes the place of the node's rotation.
        if (const glm::dvec3 target = positions.value(node.target, pose.position); target != pose.position) {
            pose.direction = target - pose.position;
            pose.up = positions.value(node.upTarget, pose.position) - pose.position;
            pose = rolled(pose, -node.attribute.number("Roll", 0));
        }
        if (isLight)
            addFbxLight(placed, pose, file.fbx.isFromBlender, importer);
        else
            addFbxCamera(placed, pose, file.fbx.isFromBlender, importer);
    }
}

} // namespace chiaro
