#pragma once

#include "tests/render/pictures.h"

#include <functional>

/// Flat models with maps, for checking the CPU's surfaces against the renderer's.
namespace chiaro::test {

/// `texel` gets the place in the image, from 0 to 1.
inline QImage paintedMap(const std::function<glm::vec4(glm::vec2)>& texel)
{
    constexpr int size = 32;
    QImage image(size, size, QImage::Format_RGBA8888);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const glm::vec4 color = texel((glm::vec2(x, y) + 0.5f) / float(size));
            image.setPixelColor(x, y, QColor::fromRgbF(color.r, color.g, color.b, color.a));
        }
    }
    return image;
}

/// A level square, 2 m across, with one part named "Sheet". Its second uv set is the first one mirrored.
inline Object panelOf(const ModelMaterial& material, glm::vec3 position)
{
    std::vector<Vertex> vertices;
    for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0)})
        vertices.push_back({{2 * uv.x - 1, 0, 2 * uv.y - 1},
                            {0, 1, 0},
                            {uv, {1 - uv.x, uv.y}},
                            65535.0f * glm::vec4(0.3f + 0.7f * uv, 0.8f, 1)});
    Model model;
    model.meshes = {makeMesh(vertices, {0, 1, 2, 0, 2, 3}, 0)};
    model.materials = {material};
    model.parts = {{"Sheet"}};
    Object object;
    object.name = "Panel";
    object.source.path = "/panel.glb";
    object.source.loaded = std::make_shared<const Model>(std::move(model));
    object.position = position;
    return object;
}

} // namespace chiaro::test
