#include "model/scene/property_row.h"

namespace chiaro {
namespace {

using namespace table;

QString labelOf(LightType type)
{
    switch (type) {
    case LightType::Directional:
        return PropertyText::tr("Directional");
    case LightType::Point:
        return PropertyText::tr("Point");
    case LightType::Spot:
        return PropertyText::tr("Spot");
    case LightType::Area:
        return PropertyText::tr("Area");
    case LightType::Environment:
        return PropertyText::tr("Environment");
    }
    return {};
}

std::vector<Choice> typeChoices()
{
    std::vector<Choice> choices;
    for (const LightType type : lightTypes())
        choices.push_back({traitsOf(type).key.data(), labelOf(type)});
    return choices;
}

PropertyInfo attenuationInfo(const QString& key, const QString& label, const QString& unit, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = PropertyText::tr("Falloff"),
            .help = help,
            .unit = unit,
            .limits = {0, 1e6f},
            .slider = {0.001f, 4},
            .curve = SliderCurve::Logarithmic};
}

PropertyInfo coneAngleInfo(const QString& key, const QString& label, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = PropertyText::tr("Cone"),
            .help = help,
            .unit = "°",
            .limits = {0, 90},
            .slider = {0, 90}};
}

std::vector<Property<Light>> lightRows()
{
    const QString emission = PropertyText::tr("Light");
    const QString terms = PropertyText::tr("Terms");
    return {
        row<&Light::name>(nameInfo()),
        row<&Light::type>(
            {.key = "type",
             .label = PropertyText::tr("Type"),
             .help = PropertyText::tr(
                 "A distant sun, a bare bulb, a cone of light, a glowing surface, or light from all around."),
             .kind = ValueKind::Choice,
             .choices = typeChoices()}),
        row<&Light::enabled>({.key = "enabled",
                              .label = PropertyText::tr("On"),
                              .help = PropertyText::tr("A light that is off keeps its settings and adds nothing."),
                              .kind = ValueKind::Toggle,
                              .role = PropertyRole::Enabled,
                              .mixerColumn = MixerColumn::Shown}),
        row<&Light::solo>({.key = "solo",
                           .label = PropertyText::tr("Solo"),
                           .help = PropertyText::tr("While any light is solo, only the solo lights shine."),
                           .kind = ValueKind::Toggle,
                           .role = PropertyRole::Solo,
                           .mixerColumn = MixerColumn::Shown}),
        row<&Light::locked>({.key = "locked",
                             .label = PropertyText::tr("Locked"),
                             .help = PropertyText::tr("Solving and fitting ambient leave a locked light as it is."),
                             .kind = ValueKind::Toggle}),
        row<&Light::group>({.key = "group",
                            .label = PropertyText::tr("Group"),
                            .help = PropertyText::tr("The group whose switch, master intensity and tint it follows."),
                            .kind = ValueKind::Text,
                            .role = PropertyRole::Group,
                            .mixerColumn = MixerColumn::Shown,
                            .shownBefore = "enabled"}),
        row<&Light::color>(shownInMixer(colorInfo("color", PropertyText::tr("Colour"), emission,
                                                  PropertyText::tr("Tints ambient, diffuse and specular alike.")))),
        row<&Light::intensity>(
            {.key = "intensity",
             .label = PropertyText::tr("Intensity"),
             .section = emission,
             .help = PropertyText::tr("Lux for a directional light, a multiplier for an environment, and candela for "
                                      "the others when their falloff is purely quadratic."),
             .limits = {0, 1e9f},
             .slider = {0.01f, 100},
             .curve = SliderCurve::Logarithmic,
             .role = PropertyRole::Brightness,
             .mixerColumn = MixerColumn::Shown}),
        row<&Light::shadows>({.key = "shadows",
                              .label = PropertyText::tr("Shadows"),
                              .help = PropertyText::tr("Whether objects block this light's diffuse and specular."),
                              .kind = ValueKind::Toggle,
                              .mixerColumn = MixerColumn::OnWideScreens,
                              .shownBefore = "locked"}),
        row<&Light::position>(
            pointInfo("position", PropertyText::tr("Position"), PropertyText::tr("Where the light stands. Y is up.")),
            hasPosition),
        row<&Light::direction>({.key = "direction",
                                .label = PropertyText::tr("Direction"),
                                .section = PropertyText::tr("Placement"),
                                .help = PropertyText::tr("The way the light travels."),
                                .kind = ValueKind::Direction,
                                .limits = coordinateLimits,
                                .slider = {-1, 1}},
                               hasDirection),
        row<&Light::innerAngle>(coneAngleInfo("innerAngle", PropertyText::tr("Inner angle"),
                                              PropertyText::tr("From the axis to where the light starts to fade.")),
                                hasCone),
        row<&Light::outerAngle>(coneAngleInfo("outerAngle", PropertyText::tr("Outer angle"),
                                              PropertyText::tr("From the axis to where the light ends.")),
                                hasCone),
        row<&Light::edge>(
            {.key = "edge",
             .label = PropertyText::tr("Edge"),
             .section = PropertyText::tr("Cone"),
             .help = PropertyText::tr("How the light fades between the two angles. Squared is glTF's curve."),
             .kind = ValueKind::Choice,
             .choices = {{"linear", PropertyText::tr("Linear")}, {"squared", PropertyText::tr("Squared")}}},
            hasCone),
        row<&Light::ambient>(colorInfo("ambient", PropertyText::tr("Ambient"), terms,
                                       PropertyText::tr("What reaches shadows and unlit sides. The ambient model "
                                                        "shapes it.")),
                             [](const Light& light) { return !isEnvironment(light); }),
        row<&Light::diffuse>(colorInfo("diffuse", PropertyText::tr("Diffuse"), terms,
                                       PropertyText::tr("The matte light on surfaces that face it."))),
        row<&Light::specular>(
            colorInfo("specular", PropertyText::tr("Specular"), terms, PropertyText::tr("The highlights."))),
        row<&Light::constant>(attenuationInfo("constant", PropertyText::tr("Constant"), "",
                                              PropertyText::tr("Divides the light equally at every distance.")),
                              hasPosition),
        row<&Light::linear>(attenuationInfo("linear", PropertyText::tr("Linear"), "/m",
                                            PropertyText::tr("Divides the light in step with distance.")),
                            hasPosition),
        row<&Light::quadratic>(
            attenuationInfo("quadratic", PropertyText::tr("Quadratic"), "/m²",
                            PropertyText::tr("Divides the light by distance squared, as in nature.")),
            hasPosition),
        row<&Light::range>({.key = "range",
                            .label = PropertyText::tr("Ends at"),
                            .section = PropertyText::tr("Falloff"),
                            .help = PropertyText::tr(
                                "The range: where the light has faded to nothing. Without one it reaches everywhere."),
                            .kind = ValueKind::OptionalNumber,
                            .unit = "m",
                            .limits = {1e-4f, 1e7f},
                            .slider = {0.1f, 100},
                            .curve = SliderCurve::Logarithmic,
                            .shownBefore = "constant"},
                           hasPosition),
    };
}

PropertyInfo lengthInfo(const QString& key, const QString& label, Interval slider, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = PropertyText::tr("Size"),
            .help = help,
            .unit = "m",
            .limits = {0, 1e5f},
            .slider = slider,
            .curve = SliderCurve::Logarithmic};
}

PropertyInfo turnInfo(const QString& key, const QString& label, const QString& section, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = section,
            .help = help,
            .unit = "°",
            .limits = {-3600, 3600},
            .slider = {-180, 180}};
}

PropertyInfo fileInfo(const QString& key, AssetKind kind, const QString& label, const QString& section,
                      const QString& help)
{
    return {.key = key, .label = label, .section = section, .help = help, .kind = ValueKind::File, .assetKind = kind};
}

std::vector<Property<Light>> sizeRows()
{
    const QString size = PropertyText::tr("Size");
    return {
        row<&Light::shape>(
            {.key = "shape",
             .label = PropertyText::tr("Shape"),
             .section = size,
             .help = PropertyText::tr("A rectangle or a disc shines to one side. A tube shines all round."),
             .kind = ValueKind::Choice,
             .choices = {{"rectangle", PropertyText::tr("Rectangle")},
                         {"disc", PropertyText::tr("Disc")},
                         {"tube", PropertyText::tr("Tube")}},
             .shownBefore = "position"},
            hasSurface),
        row<&Light::width>(lengthInfo("width", PropertyText::tr("Width"), {0.05f, 10},
                                      PropertyText::tr("A rectangle's width, a disc's diameter or a tube's length.")),
                           hasSurface),
        row<&Light::height>(
            lengthInfo("height", PropertyText::tr("Height"), {0.05f, 10}, PropertyText::tr("The rectangle's height.")),
            [](const Light& light) { return hasSurface(light) && light.shape == AreaShape::Rectangle; }),
        row<&Light::radius>(
            lengthInfo("radius", PropertyText::tr("Radius"), {0.002f, 2},
                       PropertyText::tr("A larger light has softer shadows and wider highlights. From far away it is "
                                        "as bright as before.")),
            [](const Light& light) { return hasSurface(light) ? light.shape == AreaShape::Tube : hasPosition(light); }),
        row<&Light::angularDiameter>(
            {.key = "angularDiameter",
             .label = PropertyText::tr("Diameter"),
             .section = size,
             .help =
                 PropertyText::tr("How wide its disc is in the sky. The sun is 0.53° across, and more through haze."),
             .unit = "°",
             .limits = {0, 180},
             .slider = {0.1f, 60},
             .curve = SliderCurve::Logarithmic},
            isSun),
        row<&Light::visible>({.key = "visible",
                              .label = PropertyText::tr("In picture"),
                              .help = PropertyText::tr(
                                  "Whether the camera sees the light itself, as a glowing shape or as the backdrop."),
                              .kind = ValueKind::Toggle},
                             hasSize),
        row<&Light::roll>(turnInfo("roll", PropertyText::tr("Roll"), PropertyText::tr("Placement"),
                                   PropertyText::tr("Turns its shape, profile or gobo about its direction.")),
                          [](const Light& light) { return hasSurface(light) || hasProfile(light) || hasGobo(light); }),
    };
}

std::vector<Property<Light>> imageRows()
{
    const QString beam = PropertyText::tr("Beam");
    const QString environment = PropertyText::tr("Environment");
    return {
        row<&Light::profile>(
            shownBefore("ambient",
                        fileInfo("profile", AssetKind::Profile, PropertyText::tr("Profile"), beam,
                                 PropertyText::tr("An IES file, in which a lamp's maker gives its brightness in each "
                                                  "direction. Choosing one also sets the intensity."))),
            hasPosition),
        row<&Light::gobo>(fileInfo("gobo", AssetKind::Gobo, PropertyText::tr("Gobo"), beam,
                                   PropertyText::tr("A picture that the spot projects.")),
                          hasCone),
        row<&Light::image>(
            shownBefore(
                "shape",
                fileInfo("image", AssetKind::Environment, PropertyText::tr("Image"), environment,
                         PropertyText::tr("An equirectangular HDR or EXR picture. Without one, the light is even."))),
            isEnvironment),
        row<&Light::rotation>(
            turnInfo("rotation", PropertyText::tr("Rotation"), environment,
                     PropertyText::tr("Turns the image about the vertical axis.")),
            [](const Light& light) { return isEnvironment(light) && light.image.isSet() && !isSky(light); }),
        row<&Light::sun>({.key = "sun",
                          .label = PropertyText::tr("Sun"),
                          .section = environment,
                          .help = PropertyText::tr("The directional light that the sky follows."),
                          .kind = ValueKind::Text,
                          .role = PropertyRole::Sun},
                         isSky),
    };
}

std::vector<Property<LightGroup>> groupRows()
{
    return {
        row<&LightGroup::name>(nameInfo()),
        row<&LightGroup::enabled>({.key = "enabled",
                                   .label = PropertyText::tr("On"),
                                   .help = PropertyText::tr("The lights of a group that is off add nothing."),
                                   .kind = ValueKind::Toggle,
                                   .role = PropertyRole::Enabled}),
        row<&LightGroup::intensity>({.key = "intensity",
                                     .label = PropertyText::tr("Master"),
                                     .help = PropertyText::tr("Multiplies the intensity of each light in the group."),
                                     .unit = "×",
                                     .limits = {0, 1e6f},
                                     .slider = {0.0625f, 16},
                                     .curve = SliderCurve::Logarithmic}),
        row<&LightGroup::tint>(
            shownBefore("intensity", colorInfo("tint", PropertyText::tr("Tint"), {},
                                               PropertyText::tr("Multiplies the colour of each light in the group.")))),
    };
}

} // namespace

template <>
std::span<const Property<LightGroup>> properties()
{
    static const auto rows = groupRows();
    return rows;
}

template <>
std::span<const Property<Light>> properties()
{
    static const auto rows = [] {
        std::vector<Property<Light>> all = lightRows();
        for (const auto& more : {sizeRows(), imageRows()})
            for (const Property<Light>& rare : more)
                all.emplace_back(rare).isSavedAtDefault = false;
        return all;
    }();
    return rows;
}

} // namespace chiaro
