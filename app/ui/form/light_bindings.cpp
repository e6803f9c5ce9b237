#include "app/ui/form/light_bindings.h"

#include "model/lights/derived_properties.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

struct LightBindingText {
    Q_DECLARE_TR_FUNCTIONS(LightBindingText)
};

Binding bindLightRows(const Property<Light>& property, const SharedRows& rows)
{
    return bindProperty(property, [rows](auto& scene) {
        std::vector<decltype(scene.lights.data())> lights;
        lights.reserve(rows->size());
        for (const int row : *rows)
            lights.push_back(&scene.lights.at(row));
        return lights;
    });
}

Binding bindDerivedProperty(const DerivedProperty& derived, const SharedRows& rows)
{
    Binding binding = bindLightRows(derived, rows);
    binding.read = [&derived, rows, read = binding.read](const Scene& scene) {
        std::optional<DisplayValue> shown = read(scene);
        for (const int row : *rows)
            if (shown && !shown->mixed && !shown->approximate && derived.appliesTo(scene.lights[row]))
                shown = annotated(std::move(*shown), derived, scene.lights[row]);
        return shown;
    };
    return binding;
}

Binding bindMembership(const Property<Light>& stored, const SharedRows& rows)
{
    static const PropertyInfo asChoice = [&stored] {
        PropertyInfo info = static_cast<const PropertyInfo&>(stored);
        info.kind = ValueKind::Choice;
        return info;
    }();
    Binding binding = bindLightRows(stored, rows);
    binding.property = &asChoice;
    binding.read = [read = binding.read](const Scene& scene) {
        std::optional<DisplayValue> shown = scene.groups.empty() ? std::nullopt : read(scene);
        if (shown) {
            shown->choices.push_back({{}, LightBindingText::tr("No group")});
            for (const LightGroup& group : scene.groups)
                shown->choices.push_back({group.name, group.name});
        }
        return shown;
    };
    return binding;
}

} // namespace

Binding bindLights(const Property<Light>& property, const SharedRows& rows)
{
    if (const DerivedProperty* derived = findDerivedProperty(property.key))
        return bindDerivedProperty(*derived, rows);
    return property.role == PropertyRole::Group ? bindMembership(property, rows) : bindLightRows(property, rows);
}

DisplayValue annotated(DisplayValue shown, const DerivedProperty& derived, const Light& light)
{
    shown.noneText = derived.noneText;
    shown.approximate = !shown.mixed && derived.isApproximate && derived.isApproximate(light);
    return shown;
}

} // namespace chiaro
