#include "model/io/worker/import_serializer.h"

#include "model/base/limits.h"
#include "model/base/messages.h"
#include "model/base/platform.h"
#include "model/scene/property.h"

#include <QJsonDocument>

// Fields are taken by structured bindings, so that a new one does not compile until it is carried too.
namespace chiaro {
namespace {

/// A file can damage the worker's memory without crashing it.
void requireIntact(bool isIntact)
{
    if (!isIntact)
        throw Error(IoText::tr("the importer made nonsense of it: the file may be damaged"));
}

template <typename List>
bool isIndexIn(int index, const List& list)
{
    return index >= 0 && index < std::ssize(list);
}

void checkReceived(const Model& model)
{
    for (const Mesh& mesh : model.meshes) {
        requireIntact(isIndexIn(mesh.material, model.materials) && !mesh.indices.empty() &&
                      mesh.indices.size() % 3 == 0 && std::ranges::max(mesh.indices) < mesh.vertices.size());
        for (const Cluster& cluster : mesh.clusters)
            requireIntact(std::size_t(cluster.firstIndex) + cluster.indexCount <= mesh.indices.size());
    }
    for (const Part& part : model.parts)
        requireIntact(isIndexIn(part.mesh, model.meshes));
}

} // namespace

template <typename List>
void ImportSerializer::carryList(List& list)
{
    using Item = typename List::value_type;
    static const qint64 maxItems = platform::physicalMemory() / qint64(sizeof(Item));
    qint64 count = std::ssize(list);
    carry(count);
    requireIntact(count >= 0 && count <= maxItems);
    if (m_isIn)
        list.resize(count);
    if constexpr (std::is_trivially_copyable_v<Item>) {
        if (count > 0)
            m_channel(reinterpret_cast<char*>(list.data()), count * qint64(sizeof(Item)));
    } else {
        for (Item& item : list)
            carry(item);
    }
}

template <typename Item>
void ImportSerializer::carry(std::vector<Item>& list)
{
    carryList(list);
}

template <typename Owner>
void ImportSerializer::carryProperties(Owner& owner)
{
    static const std::array<Value, std::variant_size_v<Value>> blanks{Value(), false, 0.0f, glm::vec3(0), QString()};
    for (const Property<Owner>& property : properties<Owner>()) {
        Value value = property.get(owner);
        auto kind = std::uint8_t(value.index());
        carry(kind);
        requireIntact(kind < blanks.size());
        if (m_isIn)
            value = blanks[kind];
        std::visit([this](auto& held) { this->carry(held); }, value);
        if (m_isIn)
            property.set(owner, value);
    }
}

void ImportSerializer::carry(QString& text)
{
    carryList(text);
}

void ImportSerializer::carry(QStringList& texts)
{
    carryList(texts);
}

void ImportSerializer::carry(QJsonObject& json)
{
    QByteArray text = json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(QJsonDocument::Compact);
    carryList(text);
    if (m_isIn && !text.isEmpty())
        json = QJsonDocument::fromJson(text).object();
}

void ImportSerializer::carry(QImage& image)
{
    qint64 key = image.cacheKey();
    carry(key);
    if (key != 0 && !m_images.contains(key)) {
        QSize size = image.size();
        carry(size);
        requireIntact(!size.isEmpty() && std::max(size.width(), size.height()) <= maxTexturePixelsPerSide);
        const QImage pixels = m_isIn ? QImage(size, QImage::Format_RGBA8888) : image;
        if (pixels.isNull())
            throw std::bad_alloc();
        // Not bits(), which would copy an image that goes out.
        m_channel(reinterpret_cast<char*>(const_cast<uchar*>(pixels.constBits())), pixels.sizeInBytes());
        m_images.insert(key, pixels);
    }
    if (m_isIn)
        image = m_images.value(key);
}

void ImportSerializer::carry(Light& light)
{
    carryProperties(light);
}

void ImportSerializer::carry(Camera& camera)
{
    carryProperties(camera);
}

void ImportSerializer::carry(Mesh& mesh)
{
    auto& [vertices, indices, clusters, bounds, material] = mesh;
    (*this)(vertices, indices, clusters, bounds, material);
}

void ImportSerializer::carry(TextureMap& map)
{
    auto& [image, uvSet, transform, wrapU, wrapV] = map;
    (*this)(image, uvSet, transform, wrapU, wrapV);
    requireIntact(isIndexIn(uvSet, Vertex().uv) &&
                  std::max(unsigned(wrapU), unsigned(wrapV)) <= unsigned(Wrap::Mirror));
}

void ImportSerializer::carry(ModelMaterial& material)
{
    auto& [name, phong, pbr, emissive, alphaMode, opacity, cutoff, normalScale, occlusion, isPainted, maps] = material;
    auto& [ambient, diffuse, specular, shininess, onlyInDocuments] = phong;
    (*this)(name, ambient, diffuse, specular, shininess, pbr, emissive);
    (*this)(alphaMode, opacity, cutoff, normalScale, occlusion, isPainted);
    for (TextureMap& map : maps)
        carry(map);
}

void ImportSerializer::carry(Part& part)
{
    auto& [name, mesh, transform] = part;
    (*this)(name, mesh, transform);
}

void ImportSerializer::carry(MissingFile& file)
{
    auto& [reference, warning] = file;
    (*this)(reference, warning);
}

void ImportSerializer::carry(Model& model)
{
    // A structured binding cannot take a class apart that has a base with members, so the size stands guard here.
    static_assert(sizeof(Model) == sizeof(AssetContents) + 3 * sizeof(model.meshes));
    auto& [files, missingFiles] = static_cast<AssetContents&>(model);
    (*this)(model.meshes, model.materials, model.parts, files, missingFiles);
}

void ImportSerializer::carry(ImportRequest& request)
{
    auto& [path, scope, relinks] = request;
    QStringList references = relinks.keys();
    QStringList files = relinks.values();
    (*this)(path, scope, references, files);
    for (qsizetype i = 0; m_isIn && i < references.size(); ++i)
        relinks.insert(references[i], files.value(i));
}

void ImportSerializer::carry(ImportedModel& imported)
{
    auto& [model, lights, cameras, warnings, extras] = imported;
    auto& [ofScene, ofLights, ofCameras, shadowlessParts] = extras;
    if (m_isIn) {
        Model received;
        carry(received);
        checkReceived(received);
        model = std::make_shared<const Model>(std::move(received));
    } else {
        carry(const_cast<Model&>(*model));
    }
    (*this)(lights, cameras, warnings, ofScene, ofLights, ofCameras, shadowlessParts);
    requireIntact(ofLights.size() <= lights.size() && ofCameras.size() <= cameras.size());
}

} // namespace chiaro
