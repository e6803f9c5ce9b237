#include "model/io/document/document_format.h"

#include "model/base/limits.h"
#include "model/base/text_encoding.h"
#include "model/io/document/json_checks.h"
#include "model/io/document/json_text.h"
#include "model/io/document/link_format.h"
#include "model/io/document/property_keys.h"
#include "model/io/document/repeated_keys.h"
#include "model/io/document/source_path.h"
#include "model/lights/light_mix.h"
#include "model/scene/comparison.h"
#include "model/scene/default_names.h"
#include "model/scene/light_links.h"
#include "model/scene/parts.h"
#include "model/scene/scene_assets.h"
#include "model/scene/valid_camera.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace chiaro {
namespace {

QJsonObject parseJson(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        throw Error(IoText::tr("the file is empty"));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError) {
        checkNoKeyRepeats(bytes);
        return document.object();
    }
    constexpr qsizetype context = 40;
    const QByteArray before = bytes.left(error.offset);
    const QByteArray around = before.right(context) + bytes.mid(error.offset, context / 2);
    const QString nearby = QString::fromUtf8(around).remove(QChar(0)).simplified();
    throw Error(IoText::tr("line %1 is not valid UTF-8 JSON (%2), near: %3")
                    .arg(QString::number(before.count('\n') + 1), error.errorString(), nearby));
}

/// Version 0.1.0 could write nan or inf, which are not JSON, into the view's points. Such a point becomes the origin.
QByteArray withFiniteView(QByteArray bytes)
{
    const qsizetype start = bytes.lastIndexOf("\n  \"view\": {");
    const qsizetype end = start < 0 ? -1 : bytes.indexOf("\n  }", start);
    if (end < 0)
        return bytes;
    static const QRegularExpression point(R"re((\n    "(?:position|target)": )\[.*(?:nan|inf).*\])re");
    QString view = QString::fromLatin1(bytes.sliced(start, end - start));
    return view.contains(point) ? bytes.replace(start, end - start, view.replace(point, "\\1[0, 0, 0]").toLatin1())
                                : bytes;
}

void checkHeader(const QJsonObject& json)
{
    if (json["format"] != "chiaro")
        refuseJson("format", jsonText("chiaro"), json["format"]);
    const QJsonValue version = json["version"];
    if (version.toDouble() > documentVersion)
        throw Error(IoText::tr("version %1 needs a newer Chiaro: this one reads version %2")
                        .arg(jsonText(version), jsonText(documentVersion)));
    if (version.toDouble() != documentVersion)
        refuseJson("version", jsonText(documentVersion), version);
}

bool fitsFloat(const QJsonValue& json)
{
    return json.isDouble() && std::abs(json.toDouble()) <= std::numeric_limits<float>::max();
}

Value valueFromJson(const PropertyInfo& property, const QJsonValue& json)
{
    if (json.isNull() && (property.kind == ValueKind::OptionalNumber || property.kind == ValueKind::OptionalColor))
        return {};
    if (json.isNull() && (property.kind == ValueKind::File || property.role == PropertyRole::Sun))
        return QString();
    if (json.isBool())
        return json.toBool();
    if (json.isString())
        return json.toString();
    if (fitsFloat(json))
        return float(json.toDouble());
    const QJsonArray array = json.toArray();
    if (array.size() == 3 && std::all_of(array.begin(), array.end(), fitsFloat))
        return glm::vec3(array[0].toDouble(), array[1].toDouble(), array[2].toDouble());
    throw Error(refusalText(property, excerpt(jsonText(json))));
}

QString requirePath(const QString& key, const QString& expected, const QJsonValue& json)
{
    QString path = json.toString();
    if (path.isEmpty() || path.contains(QChar(0)))
        refuseJson(key, expected, json);
    return path;
}

template <typename Owner>
void readProperties(Owner& owner, const QJsonObject& json)
{
    for (const Property<Owner>& property : properties<Owner>())
        if (const QJsonValue given = json[property.key]; !given.isUndefined())
            property.set(owner, valueFromJson(property, given));
}

/// The keys that have no row in the owner's own table.
template <typename Owner>
QStringList otherKeys()
{
    if constexpr (std::is_same_v<Owner, Object>)
        return QStringList{"id", "source", "relinks", "material", "parts"} + propertyKeys<MaterialEdits>();
    else if constexpr (std::is_same_v<Owner, PartOverride>)
        return propertyKeys<MaterialEdits>();
    else if constexpr (std::is_same_v<Owner, Light>)
        return {"id", "only", "except"};
    else if constexpr (std::is_same_v<Owner, Variant>)
        return {"lights", "groups"};
    else
        return {};
}

/// Reads one document.
class DocumentReader {
public:
    explicit DocumentReader(const QDir& folder) : m_folder(folder) {}

    LoadedScene read(const QJsonObject& json)
    {
        checkHeader(json);
        Scene& scene = m_scene;
        readList(scene.objects, "objects", json["objects"]);
        readLights(scene, {}, json);
        readList(scene.cameras, "cameras", json["cameras"]);
        if (json.contains(u"look"))
            readAt(scene.look, "look", json["look"]);
        if (json.contains(u"comparison"))
            readComparison(scene.comparison, requireJsonObject("comparison", json["comparison"]));
        readList(scene.variants, "variants", json["variants"]);
        requireDistinctNames(scene.variants, "variants");
        requireKnownVariants(scene);
        if (json.contains(u"view"))
            scene.view = readView(requireJsonObject("view", json["view"]));
        scene.unknownKeys = keepUnknown(
            json, {},
            {"format", "version", "objects", "lights", "groups", "cameras", "look", "comparison", "variants", "view"});
        return {std::move(scene), m_warnings};
    }

private:
    void readLights(Scene& scene, const QString& prefix, const QJsonObject& json)
    {
        readList(scene.lights, prefix + "lights", json["lights"]);
        const ItemNames lightNames(scene.lights);
        for (Light& light : scene.lights)
            if (!light.sun.isEmpty())
                light.sun = lightNames.idOf(light.sun);
        readList(scene.groups, prefix + "groups", json["groups"]);
        requireDistinctNames(scene.groups, prefix + "groups");
        addMissingGroups(scene);
        checkListSizes(scene);
    }

    /// The view is only where the editor stood, so one that is out of limits must not keep the document from opening.
    Camera readView(QJsonObject json)
    {
        QJsonObject pose;
        for (const QString key : {"position", "target", "fov"})
            pose.insert(key, json.take(key));
        Camera view;
        readAt(view, "view", json);
        withErrorPrefix("view.", [&] {
            for (const QString& key : pose.keys()) {
                const Property<Camera>& property = *findProperty<Camera>(key);
                const Value value = valueFromJson(property, pose.value(key));
                if (value.index() != property.get(view).index())
                    checkValue(property, value);
                property.write(view, property, value);
            }
        });
        Camera valid = nearestValid(view);
        if (valid != view)
            m_warnings << IoText::tr("view was out of limits, and has been moved within them");
        return valid;
    }

    void readComparison(Comparison& comparison, const QJsonObject& json)
    {
        if (json.contains(u"a"))
            readAt(comparison.a, "comparison.a", json["a"]);
        if (json.contains(u"b"))
            readAt(comparison.b, "comparison.b", json["b"]);
        comparison.unknownKeys = keepUnknown(json, "comparison.", {"a", "b"});
    }

    template <typename Item>
    void readList(std::vector<Item>& items, const QString& key, const QJsonValue& json)
    {
        const QJsonArray array = requireJsonList(key, json);
        checkListSize(key, array.size());
        for (qsizetype i = 0; i < array.size(); ++i)
            readAt(items.emplace_back(), key + '[' + QString::number(i) + ']', array[i]);
        nameTheUnnamed(items);
        if constexpr (requires { Item::id; })
            assignIds(items);
    }

    template <typename Owner>
    void readAt(Owner& owner, const QString& path, const QJsonValue& value)
    {
        static const QStringList known = propertyKeys<Owner>() + otherKeys<Owner>();
        const QJsonObject json = requireJsonObject(path, value);
        const QString prefix = path + '.';
        withErrorPrefix(prefix, [&] {
            readProperties(owner, json);
            complete(owner, json);
        });
        if constexpr (requires { owner.id; })
            owner.id = requireJsonText(prefix + "id", json["id"]);
        if constexpr (std::is_same_v<Owner, Light>)
            readLinks(owner, prefix, json);
        if constexpr (std::is_same_v<Owner, Object>) {
            if (const QJsonValue material = json["material"]; !material.isUndefined() && !material.isNull())
                readAt(owner.material.emplace(), prefix + "material", material);
            if (json.contains(u"relinks"))
                readRelinks(owner.source, prefix + "relinks", json["relinks"]);
            if (json.contains(u"parts"))
                readParts(owner, prefix + "parts", json["parts"]);
        }
        if constexpr (std::is_same_v<Owner, Variant>) {
            Scene lit;
            readLights(lit, prefix, json);
            owner.lighting = std::make_shared<const Lighting>(Lighting{std::move(lit.lights), std::move(lit.groups)});
        }
        owner.unknownKeys = keepUnknown(json, prefix, known);
    }

    void readLinks(Light& light, const QString& prefix, const QJsonObject& json)
    {
        for (const auto& [key, list] : linkLists)
            if (json.contains(key))
                light.*list = linksFromJson(prefix + key, json[key], m_objectNames,
                                            std::bind_front(&DocumentReader::keepUnknown, this));
    }

    void readRelinks(Asset& asset, const QString& path, const QJsonValue& value) const
    {
        const QJsonObject json = requireJsonObject(path, value);
        for (auto link = json.begin(); link != json.end(); ++link) {
            const QString file =
                requirePath(path + '.' + excerpt(link.key()), IoText::tr("the path of a file"), link.value());
            asset.relinks.insert(link.key(), resolvedSource(file, m_folder));
        }
    }

    void readParts(Object& object, const QString& path, const QJsonValue& value)
    {
        const QJsonObject json = requireJsonObject(path, value);
        for (auto part = json.begin(); part != json.end(); ++part)
            readAt(object.parts[part.key()], path + '.' + excerpt(part.key()), part.value());
    }

    /// Applies the rules that involve several keys. Most types have none, and use this empty overload.
    template <typename Owner>
    static void complete(Owner& /*owner*/, const QJsonObject& /*json*/)
    {
    }

    static void complete(Camera& camera, const QJsonObject& /*json*/) { validate(camera); }

    static void complete(PartOverride& part, const QJsonObject& json) { readProperties(part.material, json); }

    void complete(Light& light, const QJsonObject& json) const
    {
        if (!json.contains(u"type"))
            throw Error(refusalText(*findProperty<Light>(u"type"), IoText::tr("missing")));
        // A default gives way to an angle that the document states.
        if (!json.contains(u"innerAngle"))
            light.innerAngle = std::min(light.innerAngle, light.outerAngle);
        if (!json.contains(u"outerAngle"))
            light.outerAngle = std::max(light.innerAngle, light.outerAngle);
        validate(light);
        for (const LightFileField& field : lightFileFields)
            if (Asset& asset = light.*field.asset; asset.isSet())
                asset.path = resolvedSource(asset.path, m_folder);
    }

    void complete(Object& object, const QJsonObject& json) const
    {
        complete(object.whole, json);
        if (json.contains(u"source") == json.contains(u"shape"))
            throw Error(IoText::tr("source or shape must be given, and not both"));
        if (json.contains(u"shape"))
            return;
        object.source.path =
            resolvedSource(requirePath("source", IoText::tr("the path of a model file"), json["source"]), m_folder);
    }

    UnknownKeys keepUnknown(const QJsonObject& json, const QString& prefix, const QStringList& known)
    {
        QJsonObject unknown;
        for (auto member = json.begin(); member != json.end(); ++member) {
            const QString key = member.key();
            if (known.contains(key))
                continue;
            unknown.insert(key, member.value());
            // Warn once for each list, because a generated file may repeat a key in thousands of lights.
            const QString kind = prefix.section('[', 0, 0) + '.' + key;
            if (!m_reported.contains(kind))
                m_warnings << IoText::tr("%1 is not a known key and has no effect%2")
                                  .arg(prefix + excerpt(key), didYouMean(key, known));
            m_reported.insert(kind);
        }
        return unknown.isEmpty() ? UnknownKeys() : QJsonDocument(unknown).toJson(QJsonDocument::Compact);
    }

    QDir m_folder;
    Scene m_scene;
    ItemNames<Object> m_objectNames{m_scene.objects}; ///< It is first used after the objects have been read.
    QStringList m_warnings;
    QSet<QString> m_reported;
};

} // namespace

LoadedScene readDocument(const QByteArray& bytes, const QDir& folder)
{
    return DocumentReader(folder).read(parseJson(withFiniteView(asPlainUtf8(bytes))));
}

} // namespace chiaro
