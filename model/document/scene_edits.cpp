#include "model/document/scene_edits.h"

#include "model/base/error.h"
#include "model/lights/light_mix.h"
#include "model/scene/light_links.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

struct EditText {
    Q_DECLARE_TR_FUNCTIONS(EditText)
};

template <typename Item>
void editNamedItem(const std::vector<Item>& items, Item& item, const Property<Item>& property, const Value& value)
{
    if (property.key != u"name") {
        property.set(item, value);
        return;
    }
    checkValue(property, value);
    const QString wanted = std::get<QString>(value).trimmed();
    if (wanted.isEmpty())
        throw Error(EditText::tr("A name must not be blank."));
    if (wanted == item.name)
        return;
    item.name.clear();
    item.name = UniqueNames(items).claim(wanted);
}

} // namespace

QString editText(const PropertyInfo& property)
{
    if (property.key == u"name")
        return EditText::tr("Rename");
    if (property.key == u"enabled")
        return EditText::tr("Switch On or Off");
    if (property.key == u"solo")
        return EditText::tr("Solo On or Off");
    return EditText::tr("Change %1").arg(property.label);
}

void editValue(Scene& scene, Light& light, const Property<Light>& property, const Value& value)
{
    editNamedItem(scene.lights, light, property, value);
    if (!hasCone(light) || light.innerAngle <= light.outerAngle)
        return;
    if (property.key == u"innerAngle")
        light.outerAngle = light.innerAngle;
    else
        light.innerAngle = light.outerAngle;
}

void editValue(Scene& scene, LightGroup& group, const Property<LightGroup>& property, const Value& value)
{
    const QString oldName = group.name;
    editNamedItem(scene.groups, group, property, value);
    if (group.name != oldName)
        moveMembers(scene.lights, oldName, group.name);
}

void editValue(Scene& scene, Object& object, const Property<Object>& property, const Value& value)
{
    editNamedItem(scene.objects, object, property, value);
    if (property.role == PropertyRole::Name)
        adoptLinks(scene, object);
}

void editValue(Scene& scene, Camera& camera, const Property<Camera>& property, const Value& value)
{
    editNamedItem(scene.cameras, camera, property, value);
}

} // namespace chiaro
