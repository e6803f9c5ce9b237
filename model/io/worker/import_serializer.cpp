#include "model/io/worker/import_serializer.h"

#include "model/base/limits.h"
#include "model/base/messages.h"
#include "model/base/platform.h"
#include "model/scene/property.h"

#include <QJsonDocument>

// Fields are listed in structured bindings, so that a new field does not compile until it is serialised too.
namespace chiaro {
namespace {

/// Received data is checked because a file can corrupt the worker's memory without crashing it.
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
void ImportSerializer::serializeList(List& list)
{
    using Item = typename List::value_type;
    static const qint64 maxItems = platform::physicalMemory() / qint64(sizeof(Item));
    qint64 count = std::ssize(list);
    serialize(count);
    requireIntact(count >= 0 && count <= maxItems);
    if (m_isReading)
        list.resize(count);
    if constexpr (std::is_trivially_copyable_v<Item>) {
        if (count > 0)
            m_transfer(reinterpret_cast<char*>(list.data()), count * qint64(sizeof(Item)));
    } else {
        for (Item& item : list)
            serialize(item);
    }
}

template <typename Item>
void ImportSerializer::serialize(std::vector<Item>& list)
{
    serializeList(list);
}

template <typename Owner>
void ImportSerializer::serializeProperties(Owner& owner)
{
    static const std::array<Value, std::variant_size_v<Value>> blanks{Value(), false, 0.0f, glm::vec3(0), QString()};
    for (const Property<Owner>& property : properties<Owner>()) {
        Value value = property.get(owner);
        auto kind = std::uint8_t(value.index());
        serialize(kind);
        requireIntact(kind < blanks.size());
        if (m_isReading)
            value = blanks[kind];
        std::visit([this](auto& held) { this->serialize(held); }, value);
        if (m_isReading)
            property.set(owner, value);
    }
}

void ImportSerializer::serialize(QString& text)
{
    serializeList(text);
}

void ImportSerializer::serialize(QStringList& texts)
{
    serializeList(texts);
}

void ImportSerializer::serialize(QSet<QString>& texts)
{
    QStringList list = texts.values();
    serialize(list);
    if (m_isReading)
        texts = QSet<QString>(list.begin(), list.end());
}

void ImportSerializer::serialize(QJsonObject& json)
{
    QByteArray text = json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(QJsonDocument::Compact);
    serializeList(text);
    if (m_isReading && !text.isEmpty())
        json = QJsonDocument::fromJson(text).object();
}

void ImportSerializer::serialize(QImage& image)
{
    qint64 key = image.cacheKey();
    serialize(key);
    if (key != 0 && !m_images.contains(key)) {
        QSize size = image.size();
        serialize(size);
        requireIntact(!size.isEmpty() && std::max(size.width(), size.height()) <= maxTexturePixelsPerSide);
        const QImage pixels = m_isReading ? QImage(size, QImage::Format_RGBA8888) : image;
        if (pixels.isNull())
            throw std::bad_alloc();
        // bits() would make a deep copy of an image that is being written.
        m_transfer(reinterpret_cast<char*>(const_cast<uchar*>(pixels.constBits())), pixels.sizeInBytes());
        m_images.insert(key, pixels);
    }
    if (m_isReading)
        image = m_images.value(key);
}

void ImportSerializer::serialize(Light& light)
{
    serializeProperties(light);
}

void ImportSerializer::serialize(Camera& camera)
{
    serializeProperties(camera);
}

void ImportSerializer::serialize(Mesh& mesh)
{
    auto& [vertices, indices, clusters, bounds, material] = mesh;
    (*this)(vertices, indices, clusters, bounds, material);
}

void ImportSerializer::serialize(TextureMap& map)
{
    auto& [image, uvSet, transform, wrapU, wrapV, magFilter, minFilter, mipFilter] = map;
    (*this)(image, uvSet, transform, wrapU, wrapV, magFilter, minFilter, mipFilter);
    requireIntact(isIndexIn(uvSet, Vertex().uv) &&
                  std::max(unsigned(wrapU), unsigned(wrapV)) <= unsigned(Wrap::Mirror));
}

void ImportSerializer::serialize(ModelMaterial& material)
{
    auto& [name, phong, pbr, emissive, alphaMode, opacity, cutoff, transmission, translucency, isDoubleSided, isUnlit,
           normalScale, occlusion, isPainted, maps] = material;
    auto& [ambient, diffuse, specular, shininess, onlyInDocuments] = phong;
    (*this)(name, ambient, diffuse, specular, shininess, pbr, emissive);
    (*this)(alphaMode, opacity, cutoff, transmission, translucency, isDoubleSided, isUnlit, normalScale, occlusion,
            isPainted);
    for (TextureMap& map : maps)
        serialize(map);
}

void ImportSerializer::serialize(Part& part)
{
    auto& [name, mesh, transform] = part;
    (*this)(name, mesh, transform);
}

void ImportSerializer::serialize(MissingFile& file)
{
    auto& [reference, warning] = file;
    (*this)(reference, warning);
}

void ImportSerializer::serialize(Model& model)
{
    // A structured binding cannot unpack a class whose base also has members, so the size detects a new field instead.
    static_assert(sizeof(Model) ==
                  sizeof(AssetContents) + 3 * sizeof(std::vector<Mesh>) + sizeof(QSet<QString>) + sizeof(glm::dvec3));
    auto& [files, missingFiles] = static_cast<AssetContents&>(model);
    (*this)(model.meshes, model.materials, model.parts, model.hiddenParts, model.offset, files, missingFiles);
}

void ImportSerializer::serialize(ImportRequest& request)
{
    auto& [path, scope, relinks] = request;
    QStringList references = relinks.keys();
    QStringList files = relinks.values();
    (*this)(path, scope, references, files);
    for (qsizetype i = 0; m_isReading && i < references.size(); ++i)
        relinks.insert(references[i], files.value(i));
}

void ImportSerializer::serialize(ImportedModel& imported)
{
    auto& [model, lights, cameras, warnings, extras] = imported;
    auto& [ofScene, ofLights, ofCameras, shadowlessParts, path] = extras;
    if (m_isReading) {
        Model received;
        serialize(received);
        checkReceived(received);
        model = std::make_shared<const Model>(std::move(received));
    } else {
        serialize(const_cast<Model&>(*model));
    }
    (*this)(lights, cameras, warnings, ofScene, ofLights, ofCameras, shadowlessParts, path);
    requireIntact(ofLights.size() <= lights.size() && ofCameras.size() <= cameras.size());
}

} // namespace chiaro
