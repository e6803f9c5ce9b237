#pragma once

#include "model/scene/unknown_keys.h"

#include <QImage>
#include <QString>
#include <glm/vec3.hpp>

namespace chiaro {

/// The Phong values that a document can set on an object.
struct Material {
    glm::vec3 ambient{0.8f};
    glm::vec3 diffuse{0.8f};
    glm::vec3 specular{0.2f};
    float shininess = 32;
    UnknownKeys unknownKeys{};

    bool operator==(const Material&) const = default;
};

/// A material as a model file brings it. Maps are RGBA8888, null when absent, and shared by copying the QImage.
struct ModelMaterial {
    QString name;
    Material phong;
    glm::vec3 emissive{0};
    QImage colorMap;  ///< sRGB. Multiplies all three Phong terms.
    QImage normalMap; ///< Tangent space; red points right in the image and green up.
};

} // namespace chiaro
