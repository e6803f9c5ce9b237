#pragma once

#include "model/base/progress.h"
#include "model/io/light_files/shrinking_image.h"

namespace chiaro {

constexpr int maxPanoramaPixelsPerSide = 32768;

/// Collects the rows of an environment's picture as a reader decodes them, and makes them fit for an EnvironmentMap.
class PanoramaRows {
public:
    /// Throws Error for a size that is empty or too large.
    PanoramaRows(qint64 width, qint64 height, const Progress& progress);

    /// Mends the row's values that are negative, infinite or not numbers. Throws whatever `progress` throws.
    void add(int y, std::span<glm::vec3> row);
    LightImage finished() && { return std::move(m_image).finished(); }

private:
    ShrinkingImage m_image;
    const Progress& m_progress;
    int m_height;
    int m_added = 0;
};

} // namespace chiaro
