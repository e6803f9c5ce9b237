#pragma once

#include "model/shading/light_image.h"

#include <QSize>

#include <span>

namespace chiaro {

/// Takes a picture row by row and keeps only averages of it, so that a large one is never in memory whole.
class ShrinkingImage {
public:
    /// Each side is halved until it fits in `largest`.
    ShrinkingImage(QSize size, QSize largest);

    /// Call it once for each row, in any order.
    void addRow(int y, std::span<const glm::vec3> row);
    LightImage finished() &&;

private:
    QSize m_size;
    LightImage m_sums;
    std::vector<int> m_columnOf; ///< For each column of the large picture.
    std::vector<float> m_rowsInTexel;
    std::vector<float> m_columnsInTexel;
};

} // namespace chiaro
