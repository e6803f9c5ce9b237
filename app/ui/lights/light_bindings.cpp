#include "app/ui/lights/light_bindings.h"

#include "app/ui/lights/light_file_choices.h"
#include "app/ui/lights/light_file_edits.h"
#include "model/lights/derived_properties.h"
#include "model/placement/placement.h"

#include <QApplication>
#include <QWidget>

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

PropertyInfo asChoice(PropertyInfo info)
{
    info.kind = ValueKind::Choice;
    return info;
}

Binding bindMembership(const Property<Light>& stored, const SharedRows& rows)
{
    static const PropertyInfo info = asChoice(static_cast<const PropertyInfo&>(stored));
    Binding binding = bindLightRows(stored, rows);
    binding.property = &info;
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

Binding bindSun(const Property<Light>& stored, const SharedRows& rows)
{
    static const PropertyInfo info = asChoice(static_cast<const PropertyInfo&>(stored));
    Binding binding = bindLightRows(stored, rows);
    binding.property = &info;
    binding.read = [read = binding.read](const Scene& scene) {
        std::optional<DisplayValue> shown = read(scene);
        if (!shown)
            return shown;
        shown->noneText = LightBindingText::tr("The first one");
        shown->choices.push_back({{}, shown->noneText});
        for (const Light& light : scene.lights)
            if (isSun(light))
                shown->choices.push_back({light.id, light.name});
        const auto& id = std::get<QString>(shown->value);
        if (std::ranges::find(shown->choices, id, &Choice::key) == shown->choices.end())
            shown->choices.push_back({id, LightBindingText::tr("Missing: %1").arg(id)});
        return shown;
    };
    return binding;
}

Binding bindFile(const Property<Light>& property, const SharedRows& rows)
{
    Binding binding = bindLightRows(property, rows);
    binding.read = [kind = property.assetKind, read = binding.read](const Scene& scene) {
        std::optional<DisplayValue> shown = read(scene);
        if (shown) {
            shown->choices = lightFileChoices(scene, kind, std::get<QString>(shown->value));
            shown->noneText = shown->choices.front().label;
        }
        return shown;
    };
    binding.prepare = [&property, rows](const Scene& scene, const ValueChange& change) {
        QWidget* window = QApplication::activeWindow();
        const AssetKind kind = property.assetKind;
        const auto key = std::get<QString>(change(QString()));
        const QString path = key == chooseFileKey ? askForLightFile(window, kind) : key;
        return [&property, rows, file = fetchLightFile(window, scene, kind, path)](Scene& edited) {
            for (const int row : *rows)
                if (Light& light = edited.lights.at(row); property.appliesTo(light))
                    giveFile(light, file);
        };
    };
    return binding;
}

/// A light that becomes an environment may be given the studio, which must be loaded first.
Binding bindType(const Property<Light>& property, const SharedRows& rows)
{
    Binding binding = bindLightRows(property, rows);
    binding.prepare = [&property, rows](const Scene& scene, const ValueChange& change) {
        Light chosen;
        property.set(chosen, change(QString()));
        const Asset studio = fetchLightFile(QApplication::activeWindow(), scene, AssetKind::Environment,
                                            isEnvironment(chosen) ? QString(studioPath) : QString());
        return [&property, rows, studio, type = chosen.type](Scene& edited) {
            for (const int row : *rows) {
                Light& light = edited.lights.at(row);
                changeType(light, type, edited);
                editValue(edited, light, property, property.get(light)); // This puts a new cone's angles in order.
                if (light.image.isMissing() && sharesFiles(light.image, studio))
                    light.image = studio;
            }
        };
    };
    return binding;
}

} // namespace

Binding bindLights(const Property<Light>& property, const SharedRows& rows)
{
    if (const DerivedProperty* derived = findDerivedProperty(property.key))
        return bindDerivedProperty(*derived, rows);
    if (property.role == PropertyRole::Group)
        return bindMembership(property, rows);
    if (property.role == PropertyRole::Sun)
        return bindSun(property, rows);
    if (property.kind == ValueKind::File)
        return bindFile(property, rows);
    return property.key == u"type" ? bindType(property, rows) : bindLightRows(property, rows);
}

} // namespace chiaro
