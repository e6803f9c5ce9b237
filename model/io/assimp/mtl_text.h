#pragma once

#include <QString>
#include <glm/vec2.hpp>

#include <vector>

namespace chiaro {

/// A texture map in an OBJ material library, with its options.
struct MtlMap {
    QString reference;
    glm::vec2 scale{1};
    glm::vec2 offset{0};
    bool isClamped = false;
    float bumpScale = 1;
    float base = 0; ///< This is added to the stored values, after they are multiplied by `gain`.
    float gain = 1;
    char channel = 0; ///< The letter of the channel that a map of single numbers uses, or 0 if none is named.
};

/// Rewrites a material library so that Assimp reads it rightly. Assimp loses or misreads the options of maps, so each
/// map is appended to `maps`, and the text names it by its index there.
QByteArray plainMtl(const QByteArray& text, std::vector<MtlMap>& maps);

} // namespace chiaro
