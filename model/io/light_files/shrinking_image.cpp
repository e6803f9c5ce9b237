#include "model/io/light_files/shrinking_image.h"

namespace chiaro {
namespace {

int halvedToFit(int side, int largest)
{
    while (side > largest)
        side = (side + 1) / 2;
    return side;
}

int shrunkIndex(int index, int side, int shrunkSide)
{
    return int(qint64(index) * shrunkSide / side);
}

} // namespace

ShrinkingImage::ShrinkingImage(QSize size, QSize largest)
    : m_size(size), m_sums{halvedToFit(size.width(), largest.width()),
                           halvedToFit(size.height(), largest.height()),
                           false,
                           {}},
      m_rowsInTexel(m_sums.height), m_columnsInTexel(m_sums.width)
{
    m_sums.texels.resize(std::size_t(m_sums.width) * m_sums.height, glm::vec3(0));
    for (int x = 0; x < size.width(); ++x)
        ++m_columnsInTexel[m_columnOf.emplace_back(shrunkIndex(x, size.width(), m_sums.width))];
}

void ShrinkingImage::addRow(int y, std::span<const glm::vec3> row)
{
    const int shrunkY = shrunkIndex(y, m_size.height(), m_sums.height);
    ++m_rowsInTexel[shrunkY];
    glm::vec3* sums = &m_sums.texels[std::size_t(shrunkY) * m_sums.width];
    for (std::size_t x = 0; x < row.size(); ++x)
        sums[m_columnOf[x]] += row[x];
}

LightImage ShrinkingImage::finished() &&
{
    auto texel = m_sums.texels.begin();
    for (const float rows : m_rowsInTexel)
        for (const float columns : m_columnsInTexel)
            *texel++ /= rows * columns;
    return std::move(m_sums);
}

} // namespace chiaro
