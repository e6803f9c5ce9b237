#include "model/scene/parts.h"
#include "model/scene/property_row.h"

namespace chiaro {
namespace {

using namespace table;

/// Ambient follows diffuse for as long as the two are equal, which also makes diffuse its default.
Property<Material> materialDiffuseRow()
{
    auto property =
        row<&Material::diffuse>(colorInfo("diffuse", PropertyText::tr("Diffuse"), PropertyText::tr("Material"),
                                          PropertyText::tr("The surface's matte colour.")));
    property.write = [](Material& material, const PropertyInfo&, const Value& value) {
        if (material.ambient == material.diffuse)
            material.ambient = std::get<glm::vec3>(value);
        material.diffuse = std::get<glm::vec3>(value);
    };
    return property;
}

PropertyInfo visibleInfo()
{
    return {.key = "visible",
            .label = PropertyText::tr("Visible"),
            .help = PropertyText::tr("What is hidden neither shows nor casts shadows."),
            .kind = ValueKind::Toggle};
}

PropertyInfo castsShadowsInfo()
{
    return {.key = "castsShadows",
            .label = PropertyText::tr("Casts shadows"),
            .help = PropertyText::tr("Switch it off to let light through, as for the shade around a bulb."),
            .kind = ValueKind::Toggle};
}

template <PartSwitch which>
Property<Object> wholeObjectRow(PropertyInfo info)
{
    return {std::move(info), [](const Object& object, const PropertyInfo&) { return Value(object.whole.*which); },
            [](Object& object, const PropertyInfo&, const Value& on) { object.whole.*which = std::get<bool>(on); }};
}

bool hasSource(const Object& object)
{
    return object.source.isSet();
}

Property<Object> originRow()
{
    return {{.key = "origin",
             .label = PropertyText::tr("Survey origin"),
             .section = PropertyText::tr("Model file"),
             .help = PropertyText::tr("The point in the file's own coordinates that stands at the position. Models "
                                      "with the same origin line up."),
             .kind = ValueKind::Vector,
             .limits = {-maxFileCoordinate, maxFileCoordinate},
             .slider = {-1000, 1000}},
            [](const Object& object, const PropertyInfo&) {
                return Value(object.origin.value_or(glm::vec3(modelOf(object).offset)));
            },
            [](Object& object, const PropertyInfo&, const Value& point) { object.origin = std::get<glm::vec3>(point); },
            [](const Object& object) { return object.origin.has_value(); }};
}

} // namespace

template <>
std::span<const Property<PartOverride>> properties()
{
    static const std::vector rows{row<&PartOverride::visible>(visibleInfo()),
                                  row<&PartOverride::castsShadows>(castsShadowsInfo())};
    return rows;
}

template <>
std::span<const Property<Object>> properties()
{
    static const std::vector rows{
        row<&Object::name>(nameInfo()),
        row<&Object::shape>({.key = "shape",
                             .label = PropertyText::tr("Shape"),
                             .help = PropertyText::tr("A built-in shape, 1 m across before scaling."),
                             .kind = ValueKind::Choice,
                             .choices = {{"plane", PropertyText::tr("Plane")},
                                         {"cube", PropertyText::tr("Cube")},
                                         {"sphere", PropertyText::tr("Sphere")}}},
                            [](const Object& object) { return !object.source.isSet(); }),
        wholeObjectRow<&PartOverride::visible>(visibleInfo()),
        wholeObjectRow<&PartOverride::castsShadows>(castsShadowsInfo()),
        row<&Object::position>(pointInfo("position", PropertyText::tr("Position"),
                                         PropertyText::tr("Where the object's origin stands. Y is up."))),
        row<&Object::rotation>({.key = "rotation",
                                .label = PropertyText::tr("Rotation"),
                                .section = PropertyText::tr("Placement"),
                                .help = PropertyText::tr("About X, then Y, then Z."),
                                .kind = ValueKind::Vector,
                                .unit = "°",
                                .limits = {-1e6f, 1e6f},
                                .slider = {-180, 180}}),
        row<&Object::scale>({.key = "scale",
                             .label = PropertyText::tr("Scale"),
                             .section = PropertyText::tr("Placement"),
                             .help = PropertyText::tr("Along the object's own axes. A negative value mirrors it."),
                             .kind = ValueKind::Vector,
                             .limits = {-1e6f, 1e6f},
                             .slider = {0.01f, 10}}),
        row<&Object::unit>({.key = "unit",
                            .label = PropertyText::tr("Unit"),
                            .section = PropertyText::tr("Model file"),
                            .help = PropertyText::tr("What the file's numbers count. A format that states its unit "
                                                     "arrives in metres."),
                            .kind = ValueKind::Choice,
                            .choices = {{"m", PropertyText::tr("Metres")},
                                        {"cm", PropertyText::tr("Centimetres")},
                                        {"mm", PropertyText::tr("Millimetres")},
                                        {"in", PropertyText::tr("Inches")},
                                        {"ft", PropertyText::tr("Feet")}}},
                           hasSource),
        row<&Object::upAxis>({.key = "upAxis",
                              .label = PropertyText::tr("Up axis"),
                              .section = PropertyText::tr("Model file"),
                              .help = PropertyText::tr("Choose Z if the model lies on its back. A format that states "
                                                       "its axes arrives with Y up."),
                              .kind = ValueKind::Choice,
                              .choices = {{"y", "Y"}, {"z", "Z"}}},
                             hasSource),
        originRow(),
    };
    return rows;
}

template <>
std::span<const Property<Material>> properties()
{
    static const QString section = PropertyText::tr("Material");
    static const std::vector rows{
        materialDiffuseRow(),
        row<&Material::ambient>(colorInfo("ambient", PropertyText::tr("Ambient"), section,
                                          PropertyText::tr("Its colour under ambient light. It follows diffuse until "
                                                           "you set it apart."))),
        row<&Material::specular>(colorInfo("specular", PropertyText::tr("Specular"), section,
                                           PropertyText::tr("The colour of its highlights."))),
        row<&Material::shininess>({.key = "shininess",
                                   .label = PropertyText::tr("Shininess"),
                                   .section = section,
                                   .help = PropertyText::tr("The higher, the smaller the highlights."),
                                   .limits = {0, 10000},
                                   .slider = {1, 1000},
                                   .curve = SliderCurve::Logarithmic}),
    };
    return rows;
}

template <>
std::span<const Property<Camera>> properties()
{
    static const std::vector rows{
        row<&Camera::name>(nameInfo()),
        row<&Camera::position>(
            pointInfo("position", PropertyText::tr("Position"), PropertyText::tr("Where the camera stands."))),
        row<&Camera::target>(
            pointInfo("target", PropertyText::tr("Target"), PropertyText::tr("The point in the picture's middle."))),
        row<&Camera::fov>({.key = "fov",
                           .label = PropertyText::tr("Field of view"),
                           .help = PropertyText::tr("From the picture's bottom edge to its top."),
                           .unit = "°",
                           .limits = {0.1f, 170},
                           .slider = {10, 120}}),
        row<&Camera::roll>(
            {.key = "roll",
             .label = PropertyText::tr("Roll"),
             .help = PropertyText::tr("Tips the camera about its line of sight. Positive is to its left."),
             .unit = "°",
             .limits = {-360, 360},
             .slider = {-180, 180}}),
        row<&Camera::projection>(
            {.key = "projection",
             .label = PropertyText::tr("Projection"),
             .help = PropertyText::tr("Orthographic shows everything at the size that it would have at the target."),
             .kind = ValueKind::Choice,
             .choices = {{"perspective", PropertyText::tr("Perspective")},
                         {"orthographic", PropertyText::tr("Orthographic")}}}),
    };
    return rows;
}

template <>
std::span<const Property<Look>> properties()
{
    static const QString shading = PropertyText::tr("Shading");
    static const QString display = PropertyText::tr("Display");
    static const QString reference = PropertyText::tr("Reference");
    constexpr auto isReference = [](const Look& look) { return look.renderer == RendererKind::Reference; };
    static const std::vector rows{
        row<&Look::ambient>(
            {.key = "ambient",
             .label = PropertyText::tr("Ambient model"),
             .section = shading,
             .help = PropertyText::tr("Flat is the same from every side. Improved darkens what faces away from the "
                                      "light. Wrapped fades all the way round, so it shapes cast shadows too."),
             .kind = ValueKind::Choice,
             .choices = {{"flat", PropertyText::tr("Flat")},
                         {"improved", PropertyText::tr("Improved")},
                         {"wrapped", PropertyText::tr("Wrapped")}}}),
        row<&Look::ambientFloor>({.key = "ambientFloor",
                                  .label = PropertyText::tr("Ambient floor"),
                                  .section = shading,
                                  .help = PropertyText::tr("The share of ambient left on a surface that faces straight "
                                                           "away from the light. Flat ambient ignores it."),
                                  .limits = {0, 1},
                                  .slider = {0, 1}}),
        row<&Look::shading>({.key = "shading",
                             .label = PropertyText::tr("Shading model"),
                             .section = shading,
                             .help = PropertyText::tr("Phong measures from the mirror direction, Blinn-Phong from the "
                                                      "halfway vector. PBR is what a glTF engine shows."),
                             .kind = ValueKind::Choice,
                             .choices = {{"phong", PropertyText::tr("Phong")},
                                         {"blinn-phong", PropertyText::tr("Blinn-Phong")},
                                         {"pbr", PropertyText::tr("PBR (glTF)")}}}),
        row<&Look::renderer>(
            {.key = "renderer",
             .label = PropertyText::tr("Renderer"),
             .section = shading,
             .help = PropertyText::tr("The reference traces real bounced light in place of ambient. It is slow."),
             .kind = ValueKind::Choice,
             .choices = {{"realtime", PropertyText::tr("Real time")}, {"reference", PropertyText::tr("Reference")}}}),
        row<&Look::shadows>({.key = "shadows",
                             .label = PropertyText::tr("Shadows"),
                             .section = shading,
                             .help = PropertyText::tr("Switches the shadows of all lights at once."),
                             .kind = ValueKind::Toggle}),
        row<&Look::exposure>({.key = "exposure",
                              .label = PropertyText::tr("Exposure"),
                              .section = display,
                              .help = PropertyText::tr("Each stop doubles the picture's brightness."),
                              .unit = "EV",
                              .limits = {-40, 40},
                              .slider = {-8, 8}}),
        row<&Look::toneMap>({.key = "toneMap",
                             .label = PropertyText::tr("Tone mapping"),
                             .section = display,
                             .help = PropertyText::tr("How values above 1 reach the screen. None clips them."),
                             .kind = ValueKind::Choice,
                             .choices = {{"none", PropertyText::tr("None")},
                                         {"reinhard", PropertyText::tr("Reinhard")},
                                         {"aces", PropertyText::tr("ACES filmic")},
                                         {"neutral", PropertyText::tr("Khronos PBR Neutral")}}}),
        row<&Look::view>({.key = "view",
                          .label = PropertyText::tr("View"),
                          .section = display,
                          .help = PropertyText::tr("The whole picture, or one side of it for inspection."),
                          .kind = ValueKind::Choice,
                          .choices = {{"shaded", PropertyText::tr("Shaded")},
                                      {"clay", PropertyText::tr("Lighting only")},
                                      {"ambient", PropertyText::tr("Ambient only")},
                                      {"diffuse", PropertyText::tr("Diffuse only")},
                                      {"specular", PropertyText::tr("Specular only")},
                                      {"shadow", PropertyText::tr("Shadows only")},
                                      {"normals", PropertyText::tr("Normals")},
                                      {"false-color", PropertyText::tr("False colour")}}}),
        row<&Look::background>(
            colorInfo("background", PropertyText::tr("Background"), display,
                      PropertyText::tr("What shows where there is no object. It gives light only in the reference."))),
        row<&Look::bounces>(
            {.key = "bounces",
             .label = PropertyText::tr("Bounces"),
             .section = reference,
             .help = PropertyText::tr("How often light may scatter on its way. 0 is direct light alone."),
             .limits = {0, 1000},
             .slider = {0, 16},
             .isWhole = true},
            isReference),
        row<&Look::samples>({.key = "samples",
                             .label = PropertyText::tr("Samples"),
                             .section = reference,
                             .help = PropertyText::tr("Paths for each pixel. Four times as many halve the noise."),
                             .limits = {1, 65536},
                             .slider = {1, 4096},
                             .curve = SliderCurve::Logarithmic,
                             .isWhole = true},
                            isReference),
        row<&Look::seed>(
            {.key = "seed",
             .label = PropertyText::tr("Seed"),
             .section = reference,
             .help = PropertyText::tr("The same seed gives the same picture, and another gives other noise."),
             .limits = {0, 99999},
             .slider = {0, 100},
             .isWhole = true},
            isReference),
    };
    return rows;
}

} // namespace chiaro
