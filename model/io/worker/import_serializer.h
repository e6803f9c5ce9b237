#pragma once

#include "model/io/import/imported_model.h"

#include <type_traits>

namespace chiaro {

/// Passes requests and models between two processes of the same program, in their in-memory layout. One function for
/// each type both writes and reads it. Reading throws Error for data that the renderer could not safely use.
class ImportSerializer {
public:
    enum class Mode { Write, Read };
    /// Sends all of these bytes when writing, and fills all of them when reading.
    using Transfer = std::function<void(char* bytes, qint64 size)>;

    ImportSerializer(Mode mode, Transfer transfer) : m_isReading(mode == Mode::Read), m_transfer(std::move(transfer)) {}

    /// Writes or reads each value in turn. Writing leaves the values unchanged.
    template <typename... Values>
    void operator()(Values&... values)
    {
        (serialize(values), ...);
    }

private:
    template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
    void serialize(Plain& value) { m_transfer(reinterpret_cast<char*>(&value), sizeof value); }

    template <typename List>
    void serializeList(List& list);
    template <typename Item>
    void serialize(std::vector<Item>& list);
    template <typename Owner>
    void serializeProperties(Owner& owner);

    void serialize(QString& text);
    void serialize(QStringList& texts);
    void serialize(QSet<QString>& texts);
    void serialize(QJsonObject& json);
    void serialize(QImage& image);
    void serialize(Light& light);
    void serialize(Camera& camera);
    void serialize(Mesh& mesh);
    void serialize(TextureMap& map);
    void serialize(ModelMaterial& material);
    void serialize(Part& part);
    void serialize(MissingFile& file);
    void serialize(Model& model);
    void serialize(ImportRequest& request);
    void serialize(ImportedModel& imported);

    bool m_isReading;
    Transfer m_transfer;
    /// This is keyed by the sender's cache key, so that shared images stay shared.
    QHash<qint64, QImage> m_images;
};

} // namespace chiaro
