#include "app/ui/compare/side_binding.h"

#include "app/ui/form/number_scale.h"

#include <QCoreApplication>

namespace chiaro {

Binding bindSide(ComparisonSide Comparison::*side, QStringView key)
{
    const Property<ComparisonSide>& stored = *findProperty<ComparisonSide>(key);
    Binding binding = bindProperty(stored, [side](auto& scene) { return std::array{&(scene.comparison.*side)}; });
    if (key == u"ambientFloor") {
        binding.read = [read = binding.read](const Scene& scene) {
            std::optional<DisplayValue> shown = read(scene);
            if (shown)
                shown->noneText = shortNumberText(scene.look.ambientFloor);
            return shown;
        };
    }
    if (key != u"variant")
        return binding;
    static const PropertyInfo asChoice{
        .key = stored.key, .label = stored.label, .help = stored.help, .kind = ValueKind::Choice};
    binding.property = &asChoice;
    binding.read = [side](const Scene& scene) {
        DisplayValue shown{(scene.comparison.*side).variant};
        shown.choices.push_back({{}, QCoreApplication::translate("ComparePanel", "Current")});
        for (const Variant& variant : scene.variants)
            shown.choices.push_back({variant.name, variant.name});
        return shown;
    };
    return binding;
}

} // namespace chiaro
