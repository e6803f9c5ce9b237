#include "model/io/document/settings.h"

#include "model/base/messages.h"
#include "model/io/document/link_format.h"
#include "model/io/document/property_keys.h"
#include "model/io/document/source_path.h"
#include "model/lights/light_mix.h"
#include "model/scene/comparison.h"
#include "model/scene/default_names.h"
#include "model/scene/light_links.h"
#include "model/scene/parts.h"
#include "model/scene/scene_assets.h"

#include <QRegularExpression>

namespace chiaro {
namespace {

/// Returns no value if the text does not have the form that `kind` needs.
std::optional<Value> valueFromText(ValueKind kind, const QString& text)
{
    if (kind == ValueKind::Text || kind == ValueKind::Choice)
        return text;
    if (text == u"true" || text == u"false")
        return text == u"true";
    if (text == u"none" || text == u"null")
        return std::monostate();
    const bool bracketed = text.startsWith('[') && text.endsWith(']');
    std::vector<float> numbers;
    for (const QString& piece : (bracketed ? text.sliced(1).chopped(1) : text).split(',')) {
        bool isNumber = false;
        numbers.push_back(piece.toFloat(&isNumber));
        if (!isNumber)
            return std::nullopt;
    }
    if (numbers.size() == 3)
        return glm::vec3(numbers[0], numbers[1], numbers[2]);
    if (numbers.size() != 1)
        return std::nullopt;
    if (kind == ValueKind::Color || kind == ValueKind::OptionalColor)
        return glm::vec3(numbers[0]);
    return numbers[0];
}

/// The `otherKeys` are also known, but are set elsewhere.
template <typename Owner>
void setFromText(Owner& owner, const QString& key, const QString& text, const QStringList& otherKeys = {})
{
    const Property<Owner>* property = findProperty<Owner>(key);
    if (!property)
        throw Error(IoText::tr("%1 is not a known key%2")
                        .arg(excerpt(key), didYouMean(key, propertyKeys<Owner>() + otherKeys)));
    const std::optional<Value> value = valueFromText(property->kind, text);
    if (!value)
        throw Error(refusalText(*property, '"' + excerpt(text) + '"'));
    property->set(owner, *value);
}

/// `selector` is ".NAME" or "[INDEX]".
template <typename Item>
Item& selectItem(std::vector<Item>& items, const QString& list, const QString& selector)
{
    const QString name = selector.mid(1);
    if (selector.startsWith('[')) {
        bool isNumber = false;
        const std::size_t index = name.chopped(name.endsWith(']') ? 1 : 0).toUInt(&isNumber);
        if (!isNumber || index >= items.size())
            throw Error(IoText::tr("there is no %1: the list holds %2, counted from 0")
                            .arg(list + excerpt(selector), QString::number(items.size())));
        return items[index];
    }
    const auto count = std::ranges::count(items, name, &Item::name);
    if (count > 1)
        throw Error(IoText::tr("several %1 are named \"%2\": pick one by its place, as in %1[0]").arg(list, name));
    if (count == 1)
        return *std::ranges::find(items, name, &Item::name);
    QStringList names;
    for (const Item& item : items)
        names << item.name;
    throw Error(IoText::tr("none of the %1 is named \"%2\"%3").arg(list, excerpt(name), didYouMean(name, names)));
}

PartOverride& selectPart(Object& object, const QString& selector)
{
    std::vector<NamedPart> parts = namedParts(modelOf(object));
    const QString name = selectItem(parts, "parts", selector).name;
    return *object.parts.insert(name, ownOverrideOf(object, name));
}

/// `owner` is an object or a part, and `edits` are its own.
template <typename Owner>
void setOnSurface(Owner& owner, MaterialEdits& edits, const QString& key, const QString& text)
{
    if (findProperty<MaterialEdits>(key))
        setFromText(edits, key, text);
    else
        setFromText(owner, key, text, propertyKeys<MaterialEdits>());
}

void setOnObject(Scene& scene, const QString& selector, const QString& key, const QString& text)
{
    std::vector<Object>& objects = scene.objects;
    const QString partsStep = ".parts";
    const auto isSelected = [&](const Object& object) { return object.name == selector.mid(1); };
    if (const qsizetype at = selector.indexOf(partsStep + '.', 1);
        at > 0 && std::ranges::none_of(objects, isSelected)) {
        Object& object = selectItem(objects, "objects", selector.left(at));
        PartOverride& part = selectPart(object, selector.mid(at + partsStep.size()));
        setOnSurface(part, part.material, key, text);
        return;
    }
    const QString materialStep = ".material";
    if (selector == materialStep || !selector.endsWith(materialStep) || findProperty<Object>(key)) {
        Object& object = selectItem(objects, "objects", selector);
        setOnSurface(object, object.whole.material, key, text);
        if (key == u"name")
            adoptLinks(scene, object);
        return;
    }
    if (findProperty<MaterialEdits>(key)) {
        setOnObject(scene, selector.chopped(materialStep.size()), key, text);
        return;
    }
    std::optional<Material>& material = selectItem(objects, "objects", selector.chopped(materialStep.size())).material;
    setFromText(material ? *material : material.emplace(), key, text);
}

ItemId sunFromSetting(const QString& text, const Scene& scene)
{
    if (meansNone(text))
        return {};
    ItemId sun = ItemNames(scene.lights).idOf(text);
    if (const QString problem = sunProblem(scene, sun); !problem.isEmpty())
        throw Error(problem);
    return sun;
}

void setOnLight(Scene& scene, const QString& selector, const QString& key, const QString& text, const FileOpener& open)
{
    Light& light = selectItem(scene.lights, "lights", selector);
    const Property<Light>* property = findProperty<Light>(key);
    QStringList linkKeys;
    for (const auto& [linkKey, list] : linkLists) {
        linkKeys << linkKey;
        if (key == linkKey) {
            light.*list = linksFromSetting(key, text, scene);
            return;
        }
    }
    if (property && property->kind == ValueKind::File) {
        const LightFileField& field = lightFileField(property->assetKind);
        light.*field.asset = meansNone(text) ? Asset{field.kind} : open(scene, field.kind, text);
    } else if (property && property->role == PropertyRole::Sun) {
        light.sun = sunFromSetting(text, scene);
    } else {
        setFromText(light, key, text, linkKeys);
    }
}

void setOnGroup(Scene& scene, const QString& selector, const QString& key, const QString& text)
{
    addMissingGroups(scene);
    LightGroup& group = selectItem(scene.groups, "groups", selector);
    const QString oldName = group.name;
    setFromText(group, key, text);
    nameTheUnnamed(scene.groups);
    requireDistinctNames(scene.groups);
    moveMembers(scene.lights, oldName, group.name);
}

void applySetting(Scene& scene, const QString& setting, const FileOpener& open)
{
    // A name may hold dots and equals signs, so the key is the first plain word that an equals sign follows.
    static const QRegularExpression form(R"(^(\w+)([.[].*?)??\.(\w+)=(.*)\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(setting);
    const QString section = match.captured(1);
    const QString selector = match.captured(2);
    const QString key = match.captured(3);
    const QString text = match.captured(4);
    const bool selects = !selector.isEmpty();
    if (section == u"look" && !selects)
        setFromText(scene.look, key, text);
    else if (section == u"comparison" && (selector == u".a" || selector == u".b"))
        setFromText(selector == u".a" ? scene.comparison.a : scene.comparison.b, key, text);
    else if (setting.startsWith(u"variant="))
        restoreVariant(scene, setting.section('=', 1));
    else if (section == u"lights" && selects)
        setOnLight(scene, selector, key, text, open);
    else if (section == u"groups" && selects)
        setOnGroup(scene, selector, key, text);
    else if (section == u"cameras" && selects)
        setFromText(selectItem(scene.cameras, section, selector), key, text);
    else if (section == u"objects" && selects)
        setOnObject(scene, selector, key, text);
    else
        throw Error(
            IoText::tr("the key must be look.KEY, comparison.a.KEY, comparison.b.KEY, variant, lights.NAME.KEY, "
                       "groups.NAME.KEY, cameras.NAME.KEY, "
                       "objects.NAME.KEY, objects.NAME.material.KEY or objects.NAME.parts.PART.KEY"));
}

template <typename Item>
void validateEach(const std::vector<Item>& items, const QString& list)
{
    for (const Item& item : items)
        withErrorPrefix(list + '.' + item.name + '.', [&] { validate(item); });
}

} // namespace

Asset unreadFile(const Scene& /*scene*/, AssetKind kind, const QString& path)
{
    return {kind, resolvedSource(path, QDir::current())};
}

Scene withSettings(Scene scene, const QStringList& settings, const FileOpener& open)
{
    for (const QString& setting : settings)
        withErrorPrefix(excerpt(setting) + ": ", [&] { applySetting(scene, setting, open); });
    nameTheUnnamed(scene.objects);
    nameTheUnnamed(scene.lights);
    nameTheUnnamed(scene.cameras);
    addMissingGroups(scene);
    requireKnownVariants(scene);
    validateEach(scene.lights, "lights");
    validateEach(scene.cameras, "cameras");
    return scene;
}

} // namespace chiaro
