#include "model/base/file_access.h"
#include "model/io/document/document_format.h"
#include "model/io/document/json_text.h"
#include "model/scene/parts.h"
#include "tests/property_values.h"
#include "tests/scratch_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace chiaro;

namespace {

const QString schemaPath = CHIARO_SOURCE_DIR "/docs/chiaro.schema.json";

QJsonValue parsed(const QString& text)
{
    return QJsonDocument::fromJson('[' + text.toUtf8() + ']').array().first();
}

QJsonObject valueSchema(const PropertyInfo& property)
{
    QJsonObject number{{"type", property.isWhole ? "integer" : "number"},
                       {"minimum", parsed(numberText(property.limits.min))},
                       {"maximum", parsed(numberText(property.limits.max))}};
    QJsonObject vector{{"type", "array"}, {"items", number}, {"minItems", 3}, {"maxItems", 3}};
    QJsonArray choices;
    for (const Choice& choice : property.choices)
        choices << choice.key;
    switch (property.kind) {
    case ValueKind::Text:
        if (property.role != PropertyRole::Sun)
            return {{"type", "string"}};
        [[fallthrough]];
    case ValueKind::File:
        return {{"type", QJsonArray{"string", "null"}}};
    case ValueKind::OptionalColor:
        vector["type"] = QJsonArray{"array", "null"};
        return vector;
    case ValueKind::Toggle:
        return {{"type", "boolean"}};
    case ValueKind::Choice:
        return {{"enum", choices}};
    case ValueKind::OptionalNumber:
        number["type"] = QJsonArray{"number", "null"};
        return number;
    case ValueKind::Number:
        return number;
    case ValueKind::Direction:
        vector["not"] = QJsonObject{{"const", QJsonArray{0, 0, 0}}};
        return vector;
    case ValueKind::Vector:
    case ValueKind::Color:
        break;
    }
    return vector;
}

/// `members` are the keys that no table holds, and `rules` the schema's other keywords.
template <typename Owner>
QJsonObject tableSchema(QJsonObject members = {}, QJsonObject rules = {}, const Owner& defaults = {})
{
    for (const Property<Owner>& property : properties<Owner>()) {
        QJsonObject member = valueSchema(property);
        member["description"] = property.help;
        if (!QStringList{"name", "type", std::is_same_v<Owner, Object> ? "shape" : ""}.contains(property.key))
            member["default"] = parsed(jsonValue(property.get(defaults)));
        members.insert(QString(property.key), member);
    }
    rules["properties"] = members;
    if (!rules.contains("type"))
        rules["type"] = "object";
    return rules;
}

QJsonObject listOf(const QJsonObject& item)
{
    return {{"type", "array"}, {"items", item}};
}

QJsonObject mapOf(const QJsonObject& item, const QString& description)
{
    return {{"type", "object"}, {"additionalProperties", item}, {"description", description}};
}

QJsonObject linksSchema(const QString& description)
{
    const auto text = [](const QJsonValue& type, const QString& meaning) {
        return QJsonObject{{"type", type}, {"description", meaning}};
    };
    QJsonObject object = text("string", "The name of an object.");
    object["minLength"] = 1;
    const QJsonObject link{
        {"type", "object"},
        {"required", QJsonArray{"object"}},
        {"properties", QJsonObject{{"object", object},
                                   {"part", text(QJsonArray{"string", "null"}, "The name of one of its parts.")},
                                   {"id", text("string", "Chooses among objects of that name.")}}}};
    return {{"type", QJsonArray{"array", "null"}}, {"items", link}, {"description", description}};
}

QJsonObject comparisonSchema()
{
    const Comparison defaults;
    return {
        {"type", "object"},
        {"properties", QJsonObject{{"a", tableSchema({}, {}, defaults.a)}, {"b", tableSchema({}, {}, defaults.b)}}}};
}

QJsonObject documentSchema()
{
    const auto requiring = [](const char* key) { return QJsonObject{{"required", QJsonArray{key}}}; };
    const QJsonObject path{{"type", "string"}, {"minLength", 1}, {"description", "A file, relative to the document."}};
    const QJsonObject id{{"type", "string"},
                         {"description", "Stays the same when it is renamed. Defaults to the name."}};
    const auto withEdits = [](const QJsonObject& members) {
        return tableSchema<MaterialEdits>(members).value("properties").toObject();
    };
    const QJsonObject object = tableSchema<Object>(
        withEdits({{"id", id},
                   {"source", path},
                   {"relinks", mapOf(path, "By the name under which the model asks for a file.")},
                   {"material", tableSchema<Material>({}, {{"type", QJsonArray{"object", "null"}}})},
                   {"parts", mapOf(tableSchema<PartOverride>(withEdits({})), "By the name of a part of the model.")}}),
        {{"oneOf", QJsonArray{requiring("source"), requiring("shape")}}});
    const QJsonObject lights =
        listOf(tableSchema<Light>({{"id", id},
                                   {"only", linksSchema("If any are listed, it shines on nothing else.")},
                                   {"except", linksSchema("What it does not shine on.")}},
                                  requiring("type")));
    const QJsonObject groups = listOf(tableSchema<LightGroup>());
    return {
        {"$schema", "https://json-schema.org/draft/2020-12/schema"},
        {"title", "Chiaro document"},
        {"type", "object"},
        {"required", QJsonArray{"format", "version"}},
        {"properties", QJsonObject{{"format", QJsonObject{{"const", "chiaro"}}},
                                   {"version", QJsonObject{{"const", documentVersion}}},
                                   {"objects", listOf(object)},
                                   {"lights", lights},
                                   {"groups", groups},
                                   {"cameras", listOf(tableSchema<Camera>())},
                                   {"look", tableSchema<Look>()},
                                   {"comparison", comparisonSchema()},
                                   {"variants", listOf(tableSchema<Variant>({{"lights", lights}, {"groups", groups}}))},
                                   {"view", tableSchema<Camera>()}}}};
}

/// Adds the keys in `json` that the schema knows to `known`, and the others to `unknown`.
void sortKeys(const QJsonValue& json, const QJsonValue& schema, QStringList& known, QStringList& unknown)
{
    for (const QJsonValue item : json.toArray())
        sortKeys(item, schema["items"], known, unknown);
    const bool isMap = schema["additionalProperties"].isObject();
    for (const QString& key : json.toObject().keys()) {
        if (!isMap)
            (schema["properties"][key].isObject() ? known : unknown) << key;
        sortKeys(json[key], isMap ? schema["additionalProperties"] : schema["properties"][key], known, unknown);
    }
}

QJsonObject documentWithEverything()
{
    Scene scene;
    scene.objects.resize(2);
    scene.objects[0].source.path = "/room.obj";
    scene.objects[0].id = "Room";
    scene.objects[0].origin = glm::vec3(5e5, 0, 5e6);
    scene.objects[0].source.relinks["wood.png"] = "/oak.png";
    scene.objects[0].parts["Roof"].visible = false;
    scene.objects[1].material.emplace();
    scene.lights = {{.name = "Key", .id = "Spot"}};
    scene.lights[0].only = scene.lights[0].except = {{"Room", "Roof"}};
    QRandomGenerator random(1);
    for (const Property<Light>& property : properties<Light>())
        if (!property.isSavedAtDefault)
            property.set(scene.lights[0], anotherValue(property, property.get(scene.lights[0]), random));
    scene.objects[0].whole.material = scene.objects[0].parts["Roof"].material = valuesAsEdits({});
    scene.groups.resize(1);
    scene.cameras.resize(1);
    scene.variants = {{"Dusk", std::make_shared<const Lighting>(Lighting{scene.lights, scene.groups})}};
    scene.view.emplace();
    return QJsonDocument::fromJson(writeDocument(scene, QDir::root())).object();
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void matchesThePropertyTables()
    {
        const QJsonDocument wanted(documentSchema());
        if (qEnvironmentVariableIsSet("CHIARO_REFRESH_SCHEMA"))
            replaceFile(schemaPath, wanted.toJson());
        QVERIFY2(QJsonDocument::fromJson(contentsOf(schemaPath)) == wanted,
                 "docs/chiaro.schema.json is out of date: run this test with CHIARO_REFRESH_SCHEMA=1 and commit it");
    }

    void everySavedKeyIsInTheSchemaAndTheManual()
    {
        QStringList known;
        QStringList unknown;
        sortKeys(documentWithEverything(), documentSchema(), known, unknown);
        QVERIFY2(unknown.isEmpty(), qPrintable("documentSchema() lacks " + unknown.join(", ")));
        const QString manual = contentsOf(CHIARO_SOURCE_DIR "/docs/document-format.md");
        known.removeIf(
            [&](const QString& key) { return manual.contains('`' + key + '`') || manual.contains('.' + key + '`'); });
        QVERIFY2(known.isEmpty(), qPrintable("docs/document-format.md lacks " + known.join(", ")));
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "schema_test.moc"
