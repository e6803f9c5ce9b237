#include "app/ui/properties/object_inspector.h"

#include "app/ui/form/elided_label.h"
#include "model/document/document.h"
#include "model/document/selection.h"
#include "model/scene/parts.h"

#include <algorithm>

namespace chiaro {
namespace {

struct PartMaterial {
    QString part; ///< It is empty for the object as a whole.
    MaterialEdits values;
};

/// Each material of those parts, with its edits and every value set. A whole object leaves out its parts' own edits.
std::vector<PartMaterial> materialsOf(const Object& object, const PartNames& parts)
{
    const Model& model = modelOf(object);
    std::vector<PartMaterial> materials;
    QSet<std::pair<QString, int>> seen;
    for (const Part& part : model.parts) {
        const QString name = parts.isEmpty() ? QString() : part.name;
        const std::pair key(name, model.meshes[part.mesh].material);
        if ((!parts.isEmpty() && !parts.contains(name)) || seen.contains(key))
            continue;
        seen.insert(key);
        const MaterialEdits values = overlaid(valuesAsEdits(uneditedMaterialOf(object, part)), object.whole.material);
        materials.push_back({name, parts.isEmpty() ? values : overlaid(values, object.parts.value(name).material)});
    }
    return materials;
}

/// A part can hold one value only, so a relative change starts from its first material.
void changeMaterial(Object& object, const PartNames& parts, const Property<MaterialEdits>& property,
                    const ValueChange& change)
{
    PartNames done;
    for (const auto& [part, values] : materialsOf(object, parts)) {
        if (!done.contains(part))
            setMaterialEdit(object, parts.isEmpty() ? parts : PartNames{part}, property, change(property.get(values)));
        done.insert(part);
    }
}

/// A row always shows a value, which is the model's until it is changed.
const std::vector<Property<MaterialEdits>>& materialValueRows()
{
    static const auto rows = [] {
        std::vector<Property<MaterialEdits>> shown;
        for (const Property<MaterialEdits>* row : propertiesInPanelOrder<MaterialEdits>())
            shown.emplace_back(*row).kind =
                row->kind == ValueKind::OptionalColor ? ValueKind::Color : ValueKind::Number;
        return shown;
    }();
    return rows;
}

QString phongSection()
{
    return ObjectInspector::tr("Phong material");
}

const std::vector<Property<Material>>& phongRows()
{
    static const auto rows = [] {
        std::vector<Property<Material>> shown;
        for (const Property<Material>* row : propertiesInPanelOrder<Material>())
            shown.emplace_back(*row).section = phongSection();
        return shown;
    }();
    return rows;
}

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
         .label = ObjectInspector::tr("Override"),
         .section = phongSection(),
         .help =
             ObjectInspector::tr("Gives the whole object one material, in place of its own materials and textures."),
         .kind = ValueKind::Toggle},
        [](const Object& object, const PropertyInfo&) { return Value(object.material.has_value()); },
        [](Object& object, const PropertyInfo&, const Value& value) {
            object.material = std::get<bool>(value) ? std::optional(startingMaterial(object)) : std::nullopt;
        }};
    return property;
}

auto selectedObjectIn(const Selection& selection)
{
    return [&selection](auto& scene) {
        std::vector<decltype(scene.objects.data())> selected;
        if (const std::optional<int> row = selection.object())
            selected.push_back(&scene.objects.at(*row));
        return selected;
    };
}

} // namespace

ObjectInspector::ObjectInspector(Document& document)
    : PropertyForm(document, bindTable<Object>(selectedObjectIn(document.selection()))), m_document(document),
      m_subject(new ElidedLabel)
{
    m_subject->setObjectName("materialSubject");
    addToSection(materialValueRows().front().section, m_subject);
    for (const Property<MaterialEdits>& row : materialValueRows())
        addRow(bindMaterialValue(row));
    addPhongRows();
}

void ObjectInspector::showSelection()
{
    const PartNames& parts = m_document.selection().parts();
    m_values.clear();
    for (const Object* object : selectedObjectIn(m_document.selection())(m_document.scene())) {
        for (const PartMaterial& material : materialsOf(*object, parts))
            m_values.push_back(material.values);
        m_edits = parts.isEmpty() ? object->whole.material : MaterialEdits();
        for (const QString& part : parts)
            m_edits = overlaid(m_edits, object->parts.value(part).material);
        m_subject->showText(subjectText(*object), "hint");
    }
    refresh();
}

Binding ObjectInspector::bindMaterialValue(const Property<MaterialEdits>& row)
{
    const Property<MaterialEdits>& stored = *findProperty<MaterialEdits>(row.key);
    const auto read = [this, &stored](const Scene&) {
        std::optional<DisplayValue> shown;
        for (const MaterialEdits& values : m_values) {
            if (shown)
                shown->include(stored.get(values));
            else
                shown = DisplayValue{stored.get(values)};
        }
        return shown;
    };
    const auto write = [&selection = m_document.selection(), &stored](Scene& scene, const ValueChange& change) {
        for (Object* object : selectedObjectIn(selection)(scene))
            changeMaterial(*object, selection.parts(), stored, change);
    };
    return {.property = &row, .read = read, .write = write, .isOverridden = [this, &stored](const Scene&) {
                return stored.get(m_edits) != Value();
            }};
}

/// Under PBR they are hidden, except for the switch of an override that is on: it still replaces the model's materials.
void ObjectInspector::addPhongRows()
{
    const auto objects = selectedObjectIn(m_document.selection());
    const auto overrides = [objects](auto& scene) {
        std::vector<decltype(&*scene.objects.front().material)> materials;
        for (auto* object : objects(scene))
            if (object->material)
                materials.push_back(&*object->material);
        return materials;
    };
    const Scene& scene = m_document.scene();
    const auto isPhong = [&scene] { return scene.look.shading != ShadingModel::Pbr; };
    addRow(onlyWhile(bindProperty(ownMaterialProperty(), objects),
                     [isPhong, overrides, &scene] { return isPhong() || !overrides(scene).empty(); }));
    for (const Property<Material>& row : phongRows())
        addRow(onlyWhile(bindProperty(row, overrides), isPhong));
}

QString ObjectInspector::subjectText(const Object& object) const
{
    const PartNames& parts = m_document.selection().parts();
    if (parts.size() == 1)
        return tr("Of the part “%1”").arg(*parts.begin());
    if (!parts.isEmpty())
        return tr("Of %L1 parts").arg(parts.size());
    const bool partsDiffer =
        std::ranges::any_of(object.parts, [](const PartOverride& part) { return !part.material.isEmpty(); });
    return partsDiffer ? tr("Of the whole object; parts keep their own changes") : tr("Of the whole object");
}

} // namespace chiaro
