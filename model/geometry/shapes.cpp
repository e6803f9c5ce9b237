#include "model/geometry/shapes.h"

#include "model/geometry/look_basis.h"

#include <glm/gtc/constants.hpp>

#include <array>
#include <functional>

namespace chiaro {
namespace {

class ShapeBuilder {
public:
    /// Tessellates the unit square of uv. Seen from the front, u runs right and v down.
    void addGrid(int columns, int rows, const std::function<Vertex(glm::vec2 uv)>& vertexAt)
    {
        const auto first = std::uint32_t(m_vertices.size());
        for (int row = 0; row <= rows; ++row)
            for (int column = 0; column <= columns; ++column)
                m_vertices.push_back(vertexAt(glm::vec2(column, row) / glm::vec2(columns, rows)));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const std::uint32_t top = first + row * (columns + 1) + column;
                const std::uint32_t bottom = top + columns + 1;
                m_indices.insert(m_indices.end(), {top, bottom, bottom + 1, top, bottom + 1, top + 1});
            }
        }
    }

    void addSquare(const glm::vec3& normal, float distanceFromOrigin)
    {
        const glm::mat3 basis = lookBasis(-normal);
        addGrid(1, 1, [&](glm::vec2 uv) {
            return Vertex{basis * glm::vec3(uv.x - 0.5f, 0.5f - uv.y, distanceFromOrigin), normal, {uv}};
        });
    }

    Model model() const { return {{}, {makeMesh(m_vertices, m_indices, 0)}, {ModelMaterial{}}, {Part{}}}; }

private:
    std::vector<Vertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

Vertex sphereVertex(glm::vec2 uv)
{
    const float around = glm::two_pi<float>() * glm::fract(uv.x);
    const float down = glm::pi<float>() * uv.y;
    const float ring = std::max(std::sin(down), 0.0f);
    const glm::vec3 normal(ring * std::sin(around), std::cos(down), ring * std::cos(around));
    return {0.5f * normal, normal, {uv}};
}

Model buildShape(Shape shape)
{
    ShapeBuilder builder;
    switch (shape) {
    case Shape::Plane:
        builder.addSquare({0, 1, 0}, 0);
        break;
    case Shape::Cube:
        for (int axis = 0; axis < 3; ++axis) {
            builder.addSquare(glm::mat3(1)[axis], 0.5f);
            builder.addSquare(glm::mat3(-1)[axis], 0.5f);
        }
        break;
    case Shape::Sphere:
        builder.addGrid(96, 48, sphereVertex);
        break;
    }
    return builder.model();
}

} // namespace

const Model& shapeModel(Shape shape)
{
    static const std::array models{buildShape(Shape::Plane), buildShape(Shape::Cube), buildShape(Shape::Sphere)};
    return models.at(std::size_t(shape));
}

} // namespace chiaro
