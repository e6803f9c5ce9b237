#pragma once

#include "model/io/import/imported_model.h"

#include <type_traits>

namespace chiaro {

/// Carries requests and models between two processes of one program, as they lie in memory. Each type is described
/// once for both ways. What comes in is checked, and throws Error if the renderer could not safely use it.
class ImportSerializer {
public:
    enum class Way { Out, In };
    /// Sends all of these bytes, or fills them.
    using Channel = std::function<void(char* bytes, qint64 size)>;

    ImportSerializer(Way way, Channel channel) : m_isIn(way == Way::In), m_channel(std::move(channel)) {}

    /// Going out, the values are left as they are.
    template <typename... Values>
    void operator()(Values&... values)
    {
        (carry(values), ...);
    }

private:
    template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
    void carry(Plain& value) { m_channel(reinterpret_cast<char*>(&value), sizeof value); }

    template <typename List>
    void carryList(List& list);
    template <typename Item>
    void carry(std::vector<Item>& list);
    template <typename Owner>
    void carryProperties(Owner& owner);

    void carry(QString& text);
    void carry(QStringList& texts);
    void carry(QJsonObject& json);
    void carry(QImage& image);
    void carry(Light& light);
    void carry(Camera& camera);
    void carry(Mesh& mesh);
    void carry(TextureMap& map);
    void carry(ModelMaterial& material);
    void carry(Part& part);
    void carry(MissingFile& file);
    void carry(Model& model);
    void carry(ImportRequest& request);
    void carry(ImportedModel& imported);

    bool m_isIn;
    Channel m_channel;
    QHash<qint64, QImage> m_images; ///< By the sender's cache key, so that shared images stay shared.
};

} // namespace chiaro
