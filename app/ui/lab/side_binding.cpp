#include "app/ui/lab/side_binding.h"

#include "app/ui/form/number_scale.h"

#include <QCoreApplication>

namespace chiaro {

Binding bindSide(ComparisonSide Comparison::*side, QStringView key)
{
    const Property<ComparisonSide>& stored = *findProperty<ComparisonSide>(key);
    Binding binding = bindProperty(stored, [side](auto& scene) { return std::array{&(scene.comparison.*side)}; });
    if (key == u"ambientFloor") {
        binding.read = [read = binding.read](const Scene& scene) {
            std::optional<Reading> reading = read(scene);
            if (reading)
                reading->noneText = shortNumberText(scene.look.ambientFloor);
            return reading;
        };
    }
    if (key != u"variant")
        return binding;
    static const PropertyInfo asChoice{
        .key = stored.key, .label = stored.label, .help = stored.help, .kind = ValueKind::Choice};
    binding.property = &asChoice;
    binding.read = [side](const Scene& scene) {
        Reading reading{(scene.comparison.*side).variant};
        reading.choices.push_back({{}, QCoreApplication::translate("ComparePanel", "Current")});
        for (const Variant& variant : scene.variants)
            reading.choices.push_back({variant.name, variant.name});
        return reading;
    };
    return binding;
}

} // namespace chiaro
