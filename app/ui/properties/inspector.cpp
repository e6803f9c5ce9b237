#include "app/ui/properties/inspector.h"

#include "app/ui/form/property_form.h"
#include "app/ui/properties/light_inspector.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"

#include <QLabel>

#include <algorithm>

namespace chiaro {
namespace {

/// An override starts as the model's material, if it has only one.
Material startingMaterial(const Object& object)
{
    const Model& model = modelOf(object);
    return model.materials.size() == 1 ? model.materials.front().phong : Material();
}

const Property<Object>& ownMaterialProperty()
{
    static const Property<Object> property{
        {.key = "material",
         .label = Inspector::tr("Override"),
         .section = properties<Material>().front().section,
         .help = Inspector::tr("Gives the whole object one material, in place of its own materials and textures."),
         .kind = ValueKind::Toggle},
        [](const Object& object, const PropertyInfo&) { return Value(object.material.has_value()); },
        [](Object& object, const PropertyInfo&, const Value& value) {
            object.material = std::get<bool>(value) ? std::optional(startingMaterial(object)) : std::nullopt;
        }};
    return property;
}

} // namespace

Inspector::Inspector(Document& document)
    : m_document(document), m_lightForm(new LightInspector(document)), m_objectForm(makeObjectForm())
{
    QLabel* hint = theme::label(tr("Select a light or an object, in its list or in the picture."), "hint");
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(28);
    insertWidget(NothingPage, hint);
    insertWidget(LightsPage, inScrollArea(m_lightForm));
    insertWidget(ObjectPage, inScrollArea(m_objectForm));

    connect(&document.selection(), &Selection::changed, this, &Inspector::refresh);
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.lights.any() || change.groups.any() || change.objects.any())
            refresh();
    });
}

PropertyForm* Inspector::makeObjectForm()
{
    const auto objects = [&selection = m_document.selection()](auto& scene) {
        std::vector<decltype(scene.objects.data())> selected;
        if (const std::optional<int> row = selection.object())
            selected.push_back(&scene.objects.at(*row));
        return selected;
    };
    const auto materials = [objects](auto& scene) {
        std::vector<decltype(&*scene.objects.front().material)> overrides;
        for (auto* object : objects(scene))
            if (object->material)
                overrides.push_back(&*object->material);
        return overrides;
    };
    std::vector<Binding> bindings = bindTable<Object>(objects);
    bindings.push_back(bindProperty(ownMaterialProperty(), objects));
    std::ranges::move(bindTable<Material>(materials), std::back_inserter(bindings));
    return new PropertyForm(m_document, bindings);
}

void Inspector::refresh()
{
    if (m_document.selection().hasLights()) {
        m_lightForm->showSelection();
        setCurrentIndex(LightsPage);
    } else if (m_document.selection().object()) {
        m_objectForm->refresh();
        setCurrentIndex(ObjectPage);
    } else {
        setCurrentIndex(NothingPage);
    }
}

} // namespace chiaro
