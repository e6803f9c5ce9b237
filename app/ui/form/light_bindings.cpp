#include "app/ui/form/light_bindings.h"

#include "model/document/mix_edits.h"
#include "model/lights/derived_properties.h"

#include <QCoreApplication>

#include <algorithm>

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

Binding bindDerivedProperty(const DerivedProperty& view, const SharedRows& rows)
{
    Binding binding = bindLightRows(view, rows);
    binding.read = [&view, rows, read = binding.read](const Scene& scene) {
        std::optional<Reading> reading = read(scene);
        for (const int row : *rows)
            if (reading && !reading->mixed && !reading->approximate && view.appliesTo(scene.lights[row]))
                reading = annotated(std::move(*reading), view, scene.lights[row]);
        return reading;
    };
    return binding;
}

Binding bindMembership(const SharedRows& rows)
{
    const Property<Light>& stored = *findProperty<Light>(u"group");
    static const PropertyInfo asChoice{
        .key = stored.key, .label = stored.label, .help = stored.help, .kind = ValueKind::Choice};
    Binding binding = bindLightRows(stored, rows);
    binding.property = &asChoice;
    binding.read = [read = binding.read](const Scene& scene) {
        std::optional<Reading> reading = scene.groups.empty() ? std::nullopt : read(scene);
        if (reading) {
            reading->choices.push_back({{}, LightBindingText::tr("No group")});
            for (const LightGroup& group : scene.groups)
                reading->choices.push_back({group.name, group.name});
        }
        return reading;
    };
    return binding;
}

Binding bindGroupSolo(int row)
{
    const auto isSolo = [row](const Scene& scene) {
        const QString& name = scene.groups.at(row).name;
        return std::ranges::any_of(scene.lights, [&](const Light& light) { return light.solo && light.group == name; });
    };
    return {findProperty<Light>(u"solo"), [isSolo](const Scene& scene) { return Reading{isSolo(scene)}; },
            [row, isSolo](Scene& scene, const ValueChange& change) {
                soloGroup(scene, scene.groups.at(row).name, std::get<bool>(change(isSolo(scene))));
            }};
}

} // namespace

Binding bindLights(QStringView key, const SharedRows& rows)
{
    if (const DerivedProperty* view = findDerivedProperty(key))
        return bindDerivedProperty(*view, rows);
    return key == u"group" ? bindMembership(rows) : bindLightRows(*findProperty<Light>(key), rows);
}

Binding bindGroup(QStringView key, int row)
{
    if (key == u"solo")
        return bindGroupSolo(row);
    return bindProperty(*findProperty<LightGroup>(key),
                        [row](auto& scene) { return std::array{&scene.groups.at(row)}; });
}

Reading annotated(Reading reading, const DerivedProperty& view, const Light& light)
{
    reading.noneText = view.noneText;
    reading.approximate = !reading.mixed && view.isApproximate && view.isApproximate(light);
    return reading;
}

} // namespace chiaro
