#pragma once

#include "model/io/gltf/reader/buffer_views.h"

namespace chiaro {

/// A glTF accessor: an array of scalars, vectors or 4 x 4 matrices, all of which are known to lie within its data.
class GltfAccessor {
public:
    struct Format {
        int componentType = 0;
        int components = 1;
        bool isNormalized = false;

        /// The size in bytes. Throws Error for a component type that glTF does not have.
        std::size_t elementSize() const;
    };

    /// Throws Error if the accessor is damaged, or if it does not have the expected number of elements.
    GltfAccessor(const GltfBufferViews& views, int index, std::optional<std::size_t> expectedSize = {});
    /// Holds elements that lie one after the other.
    GltfAccessor(Format format, QByteArray elements);

    std::size_t size() const { return m_size; }
    const Format& format() const { return m_format; }
    void setNormalized() { m_format.isNormalized = true; }

    /// `fallback` supplies the components that the accessor lacks. For a matrix, `column` selects four components.
    glm::vec4 vector(std::size_t element, glm::vec4 fallback = glm::vec4(0), int column = 0) const;

    /// Throws Error unless the elements are unsigned integers that are all below `limit`.
    std::vector<std::uint32_t> indices(std::size_t limit) const;

private:
    void applySparse(const GltfBufferViews& views, const tinygltf::Accessor& accessor);

    Format m_format;
    std::size_t m_size = 0;
    std::size_t m_stride = 0;
    QByteArray m_bytes; ///< It may point into a buffer view.
};

} // namespace chiaro
