#include "model/scene/material_edits.h"

#include "model/base/color_measures.h"
#include "model/scene/property_row.h"

namespace chiaro {
namespace {

using namespace table;

PropertyInfo fractionInfo(const QString& key, const QString& label, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = PropertyText::tr("Material"),
            .help = help,
            .kind = ValueKind::OptionalNumber,
            .limits = {0, 1},
            .slider = {0, 1}};
}

PropertyInfo optionalColorInfo(const QString& key, const QString& label, const QString& help)
{
    PropertyInfo info = colorInfo(key, label, PropertyText::tr("Material"), help);
    info.kind = ValueKind::OptionalColor;
    return info;
}

} // namespace

ModelMaterial edited(ModelMaterial material, const MaterialEdits& edits)
{
    const MaterialEdits own = valuesAsEdits(material);
    PbrMaterial& pbr = material.pbr;
    pbr = {edits.color.value_or(pbr.baseColor), edits.metallic.value_or(pbr.metallic),
           edits.roughness.value_or(pbr.roughness)};
    const Material phong = phongFrom(pbr);
    if (edits.color || edits.metallic)
        material.phong.ambient = material.phong.diffuse = phong.diffuse;
    if (edits.roughness || edits.metallic || (edits.color && pbr.metallic > 0)) {
        material.phong.specular = phong.specular;
        material.phong.shininess = phong.shininess;
    }
    material.transmission = edits.transmission.value_or(material.transmission);
    material.translucency = edits.translucency.value_or(material.translucency);
    if (edits.glow || edits.glowColor)
        material.emissive = edits.glow.value_or(own.glow.value()) * edits.glowColor.value_or(own.glowColor.value());
    return material;
}

MaterialEdits overlaid(MaterialEdits base, const MaterialEdits& top)
{
    for (const Property<MaterialEdits>& property : properties<MaterialEdits>())
        if (const Value value = property.get(top); value != Value())
            property.write(base, property, value);
    return base;
}

MaterialEdits valuesAsEdits(const ModelMaterial& material)
{
    const float glow = maxComponent(material.emissive);
    return {material.pbr.baseColor,
            material.pbr.roughness,
            material.pbr.metallic,
            material.transmission,
            material.translucency,
            glow > 0 ? material.emissive / glow : glm::vec3(1),
            glow};
}

template <>
std::span<const Property<MaterialEdits>> properties()
{
    static const std::vector rows{
        row<&MaterialEdits::color>(optionalColorInfo(
            "color", PropertyText::tr("Colour"),
            PropertyText::tr("The base colour. It tints metal and glass, and multiplies the model's texture."))),
        row<&MaterialEdits::roughness>(fractionInfo("roughness", PropertyText::tr("Roughness"),
                                                    PropertyText::tr("0 is polished and 1 is matte."))),
        row<&MaterialEdits::metallic>(fractionInfo("metallic", PropertyText::tr("Metal"),
                                                   PropertyText::tr("A metal only reflects, in its own colour."))),
        row<&MaterialEdits::transmission>(
            fractionInfo("transmission", PropertyText::tr("Glass"),
                         PropertyText::tr("How much light passes straight through, tinted by the colour."))),
        row<&MaterialEdits::translucency>(fractionInfo(
            "translucency", PropertyText::tr("Translucency"),
            PropertyText::tr(
                "How much light is scattered out of the other side, so that a shade glows around its bulb."))),
        row<&MaterialEdits::glow>(
            {.key = "glow",
             .label = PropertyText::tr("Glow"),
             .section = PropertyText::tr("Material"),
             .help = PropertyText::tr("How brightly it shines by itself. 1 is as bright as white under 1 lux."),
             .kind = ValueKind::OptionalNumber,
             .limits = {0, 1e9f},
             .slider = {0.01f, 100},
             .curve = SliderCurve::Logarithmic}),
        row<&MaterialEdits::glowColor>(optionalColorInfo("glowColor", PropertyText::tr("Glow colour"),
                                                         PropertyText::tr("The colour of its glow."))),
    };
    return rows;
}

} // namespace chiaro
