#pragma once

#include "model/io/worker/model_reader.h"
#include "tests/model/import_checks.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chiaro {

template <typename Number>
QByteArray bytesOf(const std::vector<Number>& numbers)
{
    return {reinterpret_cast<const char*>(numbers.data()), qsizetype(numbers.size() * sizeof(Number))};
}

inline QJsonValue jsonFrom(const QByteArray& text)
{
    const QJsonDocument document = QJsonDocument::fromJson('[' + text + ']');
    if (document.isNull())
        qFatal("Not JSON: %s", text.constData());
    return document[0];
}

/// Builds a small glTF file. It starts as one triangle at (0, 0, 0), (1, 0, 0) and (0, 1, 0), with one empty material.
class GltfSample {
public:
    GltfSample() { setAttribute("POSITION", addAccessor<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0})); }

    /// Replaces the value at a path such as "nodes/0/name". The index after an array's last appends to it.
    GltfSample& set(const QString& path, const QJsonValue& value)
    {
        m_json = replaced(m_json, path, value).toObject();
        return *this;
    }
    GltfSample& setJson(const QString& path, const QByteArray& text) { return set(path, jsonFrom(text)); }
    GltfSample& remove(const QString& path) { return set(path, QJsonValue::Undefined); }
    void setAttribute(const QString& name, int accessor) { set("meshes/0/primitives/0/attributes/" + name, accessor); }

    /// These return the new item's index.
    int append(const QString& list, const QJsonValue& item)
    {
        QJsonArray items = m_json[list].toArray();
        items.append(item);
        m_json[list] = items;
        return int(items.size()) - 1;
    }

    int addView(const QByteArray& bytes, int stride = 0)
    {
        QJsonObject view{{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}};
        if (stride > 0)
            view["byteStride"] = stride;
        m_buffer += bytes.leftJustified((bytes.size() + 3) / 4 * 4, '\0');
        return append("bufferViews", view);
    }

    template <typename Number>
    int addAccessor(const QString& type, const std::vector<Number>& numbers, bool isNormalized = false)
    {
        const int componentType = std::is_same_v<Number, float> ? 5126
                                  : sizeof(Number) == 4         ? 5125
                                                        : 5118 + 2 * int(sizeof(Number)) + std::is_unsigned_v<Number>;
        const int components = type == u"SCALAR" ? 1 : type == u"MAT4" ? 16 : type.back().digitValue();
        return append("accessors", QJsonObject{{"bufferView", addView(bytesOf(numbers))},
                                               {"componentType", componentType},
                                               {"normalized", isNormalized},
                                               {"count", int(numbers.size()) / components},
                                               {"type", type}});
    }

    int addImage(const QList<QRgb>& row, const char* format = "png")
    {
        QImage image(int(row.size()), 1, QImage::Format_ARGB32);
        std::ranges::copy(row, reinterpret_cast<QRgb*>(image.bits()));
        QBuffer file;
        if (!image.save(&file, format, 100))
            qFatal("Cannot encode %s", format);
        return append("images", QJsonObject{{"bufferView", addView(file.data())}});
    }

    int addTexture(const QList<QRgb>& row) { return append("textures", QJsonObject{{"source", addImage(row)}}); }

    const QByteArray& buffer() const { return m_buffer; }

    /// The buffer is embedded, unless it has been given a URI.
    QByteArray text() const
    {
        GltfSample whole = *this;
        whole.set("buffers/0/byteLength", m_buffer.size());
        if (!m_json["buffers"][0]["uri"].isString())
            whole.set("buffers/0/uri", QString("data:application/octet-stream;base64," + m_buffer.toBase64()));
        return QJsonDocument(whole.m_json).toJson();
    }

    ImportedModel read() const { return readModelFile({ScratchFolder().write("a.gltf", text())}, ignoreProgress); }

private:
    static QJsonValue replaced(const QJsonValue& json, const QString& path, const QJsonValue& value)
    {
        if (path.isEmpty())
            return value;
        const QString step = path.section('/', 0, 0);
        const QString rest = path.section('/', 1);
        if (step.front().isDigit()) {
            QJsonArray array = json.toArray();
            if (step.toInt() == array.size())
                array.append(QJsonValue());
            array[step.toInt()] = replaced(array.at(step.toInt()), rest, value);
            return array;
        }
        QJsonObject object = json.toObject();
        object.insert(step, replaced(object.value(step), rest, value));
        return object;
    }

    QJsonObject m_json = jsonFrom(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"material": 0}]}], "materials": [{}]})")
                             .toObject();
    QByteArray m_buffer;
};

inline Bounds boundsOf(const Model& model)
{
    Bounds bounds;
    for (const Part& part : model.parts)
        for (const Vertex& vertex : model.meshes[part.mesh].vertices)
            bounds.add(part.transform * glm::vec4(vertex.position, 1));
    return bounds;
}

/// The sum of the triangles' areas, each along the normal of its front face.
inline glm::vec3 frontArea(const Mesh& mesh)
{
    glm::vec3 sum(0);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]].position; };
        sum += glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0f;
    }
    return sum;
}

inline Vertex vertexNearest(const Model& model, const glm::vec3& position)
{
    return std::ranges::min(model.meshes.at(0).vertices, {},
                            [&](const Vertex& vertex) { return glm::distance(vertex.position, position); });
}

inline QStringList partNamesOf(const Model& model)
{
    QStringList names;
    for (const Part& part : model.parts)
        names << part.name;
    return names;
}

} // namespace chiaro
