#include "model/io/assimp/fbx_outline.h"

#include "model/io/assimp/far_points.h"
#include "model/io/assimp/fbx_records.h"
#include "model/io/assimp/text_edits.h"
#include "model/io/import/latin1_paths.h"
#include "model/io/import/survey_offset.h"

#include <QSet>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace chiaro {
namespace {

/// A property's record holds its name, three words about its type, and then its value.
QHash<QByteArray, glm::dvec3> propertyTable(const FbxRecord& owner)
{
    QHash<QByteArray, glm::dvec3> table;
    for (const FbxRecord& property : owner.child("Properties70").children)
        table.insert(bytesOf(property.text(0)), {property.number(4), property.number(5), property.number(6)});
    return table;
}

QString textProperty(const FbxRecord& owner, std::string_view name)
{
    for (const FbxRecord& property : owner.child("Properties70").children)
        if (property.text(0) == name)
            return decodedName(bytesOf(property.text(4)));
    return {};
}

/// A text file writes "Model::Name", and a binary one the name, a zero byte and the class.
QString nameOfObject(const FbxRecord& object)
{
    const std::string_view name = object.text(1);
    if (const std::size_t end = name.find('\0'); end != std::string_view::npos)
        return decodedName(bytesOf(name.substr(0, end)));
    const std::size_t colons = name.find("::");
    return decodedName(bytesOf(name.substr(colons == std::string_view::npos ? 0 : colons + 2)));
}

glm::dmat4 fbxToModel(const FbxProperties& settings)
{
    // Each of our axes is one of the file's, perhaps reversed.
    glm::dmat4 toModel(0);
    int ours = 0;
    for (const QByteArray name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int axis = int(std::clamp(settings.number(name, ours), 0.0, 2.0));
        toModel[axis][ours++] = settings.number(name + "Sign", 1) < 0 ? -1 : 1;
    }
    toModel *= settings.number("UnitScaleFactor", 1) / 100;
    toModel[3][3] = 1;
    return glm::determinant(toModel) != 0 ? toModel : glm::dmat4(1);
}

/// The transform that applies to a node's mesh but not to its children.
glm::dmat4 geometricTransform(const FbxProperties& model)
{
    glm::dmat4 transform = glm::translate(glm::dmat4(1), model.vector("GeometricTranslation", glm::dvec3(0)));
    const glm::dvec3 angles = glm::radians(model.vector("GeometricRotation", glm::dvec3(0)));
    for (const int axis : {2, 1, 0})
        transform = glm::rotate(transform, angles[axis], glm::dmat3(1)[axis]);
    return glm::scale(transform, model.vector("GeometricScaling", glm::dvec3(1)));
}

/// A channel blends through its shapes in turn, and reaches each one at that shape's percentage in `stops`.
double weightOfShape(std::size_t shape, const std::vector<double>& stops, double percent)
{
    const double before = shape > 0 ? stops[shape - 1] : 0;
    const bool isLast = shape + 1 == stops.size();
    if (percent > stops[shape] && !isLast)
        return std::max(0.0, (stops[shape + 1] - percent) / (stops[shape + 1] - stops[shape]));
    const double rising = (percent - before) / (stops[shape] - before);
    return shape > 0 ? std::max(0.0, rising) : rising;
}

class FbxOutliner {
public:
    explicit FbxOutliner(const FbxRecord& root)
    {
        for (const FbxRecord& type : root.child("Definitions").children)
            for (const FbxRecord& defaults : type.children)
                if (defaults.name == "PropertyTemplate")
                    m_templates.insert(bytesOf(defaults.text(0)), propertyTable(defaults));
        for (const FbxRecord& object : root.child("Objects").children)
            m_objects.insert(object.id(0), &object);
        for (const FbxRecord& connection : root.child("Connections").children)
            if (const FbxRecord* source = m_objects.value(connection.id(1)))
                m_sources[connection.id(2)].push_back({source, connection.text(3)});
    }

    void moveMeshesNearOrigin(const FbxRecord& root, TextEdits& edits)
    {
        for (const FbxRecord& object : root.child("Objects").children)
            if (object.name == "Geometry" && object.text(2) == "Mesh")
                m_meshOffsets.insert(object.id(0), moveVertices(object.child("Vertices").array(), edits));
    }

    std::vector<FbxNode> nodes()
    {
        std::vector<FbxNode> all;
        appendChildren(0, false, false, all);
        return all;
    }

private:
    struct Connection {
        const FbxRecord* source = nullptr;
        std::string_view property; ///< This is empty for a connection to the object itself.
    };

    static glm::dvec3 moveVertices(const FbxArray& array, TextEdits& edits)
    {
        if (array.type == 0) {
            constexpr std::size_t roomForAPoint = 200;
            const std::vector<double> first = numbersOf({array.data.substr(0, roomForAPoint)});
            const bool isFar = first.size() >= 3 && mayNeedOffset(glm::make_vec3(first.data()));
            return isFar ? moveNearOrigin(wordsOf(array), edits) : glm::dvec3(0);
        }
        std::vector<double> coordinates = numbersOf(array);
        const glm::dvec3 offset = moveNearOrigin(coordinates);
        const QByteArray encoded = offset == glm::dvec3(0) ? QByteArray() : encodedInPlaceOf(array, coordinates);
        if (encoded.isEmpty())
            return glm::dvec3(0);
        edits.replace(array.data, viewOf(encoded));
        return offset;
    }

    /// The objects of one class that are connected to an object, in the file's order.
    std::vector<const FbxRecord*> sourcesOf(qint64 id, std::string_view type, std::string_view property = {}) const
    {
        std::vector<const FbxRecord*> sources;
        for (const Connection& connection : m_sources.value(id))
            if (connection.source->name == type && connection.property == property)
                sources.push_back(connection.source);
        return sources;
    }

    qint64 linkedModel(qint64 id, std::string_view property) const
    {
        const std::vector<const FbxRecord*> models = sourcesOf(id, "Model", property);
        return models.empty() ? 0 : models.front()->id(0);
    }

    FbxProperties propertiesOf(const FbxRecord& object, const char* templateName) const
    {
        return {propertyTable(object), m_templates.value(templateName)};
    }

    void appendChildren(qint64 parent, bool isParentHidden, bool isLodGroup, std::vector<FbxNode>& all)
    {
        if (m_ancestors.contains(parent))
            return;
        m_ancestors.insert(parent);
        const std::vector<const FbxRecord*> models = sourcesOf(parent, "Model");
        for (const FbxRecord* model : models) {
            const FbxProperties properties = propertiesOf(*model, "FbxNode");
            FbxNode node = nodeOf(*model, properties);
            // A level's own visibility tells only which level the modelling program showed last. The first is finest.
            const bool isOff = isLodGroup
                                   ? model != models.front()
                                   : properties.number("Visibility", 1) == 0 || properties.number("Show", 1) == 0;
            const bool wasCoarse = m_isInCoarseLevel;
            m_isInCoarseLevel = wasCoarse || (isLodGroup && isOff);
            node.isHidden =
                isOff || m_isInCoarseLevel || (isParentHidden && properties.number("Visibility Inheritance", 1) != 0);
            all.push_back(node);
            appendChildren(node.id, node.isHidden, model->text(2) == "LodGroup", all);
            m_isInCoarseLevel = wasCoarse;
        }
        m_ancestors.remove(parent);
    }

    FbxNode nodeOf(const FbxRecord& model, const FbxProperties& properties) const
    {
        FbxNode node{model.id(0), nameOfObject(model)};
        node.target = linkedModel(node.id, "LookAtProperty");
        node.upTarget = linkedModel(node.id, "UpVectorProperty");
        node.translation = properties.vector("Lcl Translation", glm::dvec3(0));
        node.postRotation = properties.vector("PostRotation", glm::dvec3(0));
        for (const FbxRecord* attribute : sourcesOf(node.id, "NodeAttribute")) {
            if (const bool isLight = attribute->text(2) == "Light"; isLight || attribute->text(2) == "Camera") {
                node.kind = isLight ? FbxNodeKind::Light : FbxNodeKind::Camera;
                node.attribute = propertiesOf(*attribute, isLight ? "FbxLight" : "FbxCamera");
                node.lightFile = textProperty(*attribute, "FileName");
            }
        }
        for (const FbxRecord* geometry : sourcesOf(node.id, "Geometry")) {
            node.meshOffset = m_meshOffsets.value(geometry->id(0), glm::dvec3(0));
            for (const FbxRecord* deformer : sourcesOf(geometry->id(0), "Deformer")) {
                for (const FbxRecord* part : sourcesOf(deformer->id(0), "Deformer")) {
                    if (part->text(2) == "BlendShapeChannel")
                        addBlendShapes(*part, node);
                    else if (const std::vector<double> cells = numbersOf(part->child("Transform").array());
                             cells.size() == 16)
                        node.clusters.push_back({linkedModel(part->id(0), {}),
                                                 glm::make_mat4(cells.data()) * geometricTransform(properties)});
                }
            }
        }
        return node;
    }

    void addBlendShapes(const FbxRecord& channel, FbxNode& node) const
    {
        const std::vector<const FbxRecord*> shapes = sourcesOf(channel.id(0), "Geometry");
        std::vector<double> stops = numbersOf(channel.child("FullWeights").array());
        if (stops.size() != shapes.size())
            stops.assign(shapes.size(), 100);
        const double percent =
            propertiesOf(channel, "").number("DeformPercent", channel.child("DeformPercent").number(0));
        for (std::size_t i = 0; i < shapes.size(); ++i)
            if (const double weight = weightOfShape(i, stops, percent); std::isfinite(weight))
                node.blendShapes.push_back({nameOfObject(channel), nameOfObject(*shapes[i]), weight});
    }

    QHash<QByteArray, QHash<QByteArray, glm::dvec3>> m_templates;
    QHash<qint64, const FbxRecord*> m_objects;
    QHash<qint64, QList<Connection>> m_sources; ///< The key is the destination's id. The root's id is 0.
    QHash<qint64, glm::dvec3> m_meshOffsets;
    QSet<qint64> m_ancestors; ///< This stops the walk in a damaged file whose nodes form a cycle.
    bool m_isInCoarseLevel = false;
};

} // namespace

FbxOutline prepareFbx(QByteArray& bytes)
{
    const FbxRecord root = readFbxRecords(viewOf(bytes));
    FbxOutliner outliner(root);
    TextEdits edits(bytes);
    outliner.moveMeshesNearOrigin(root, edits);
    FbxOutline outline{outliner.nodes(), fbxToModel({propertyTable(root.child("GlobalSettings")), {}}),
                       root.child("FBXHeaderExtension").child("Creator").text(0).starts_with("Blender")};
    bytes = edits.finish();
    return outline;
}

} // namespace chiaro
