#pragma once

#include "model/rays/projector.h"
#include "model/rays/ray_scene.h"
#include "model/scene/scene.h"

#include <QRectF>

namespace chiaro {

/// Selected lights and suns keep their full icons in a crowd if there are at most this many of them. The same limit
/// decides whether selected lights show their guides.
constexpr int fewLights = 16;

/// How one light shows over the picture.
struct LightIcon {
    static constexpr double fullRadius = 13;
    static constexpr double dotRadius = 5;

    int row = 0;
    QPointF pixel;
    LightType type = LightType::Point;
    glm::vec3 color{1};
    bool enabled = true;
    bool selected = false;
    bool hidden = false;  ///< The light is behind a surface.
    bool crowded = false; ///< It has so many neighbours that it shrinks to a dot.
    bool hot = false;     ///< It is under the pointer.

    double radius() const { return crowded && !hot ? dotRadius : fullRadius; }
    bool operator==(const LightIcon&) const = default;
};

/// Where a light's icon goes, or no value if the light is behind the camera. For `slot`, see EnvironmentDial.
std::optional<QPointF> iconPixel(const Light& light, const Projector& view, int slot = 0);

/// Lays out the icons of the lights in view, in time linear in their number.
class LightIcons {
public:
    /// `selected` holds ascending rows. Without `rays`, no light counts as hidden.
    void update(const Scene& scene, const std::vector<int>& selected, const Projector& view,
                const std::shared_ptr<const RayScene>& rays);

    /// The icons in drawing order. Where dots would cover each other, only one is listed.
    const std::vector<LightIcon>& icons() const { return m_icons; }

    /// The row of the light to pick at `pixel`.
    std::optional<int> lightAt(QPointF pixel) const;

private:
    /// The result of an occlusion ray, cached for as long as the eye, the geometry and the light stay where they are.
    struct Occlusion {
        glm::vec3 position{0};
        bool hidden = false;
    };

    bool isHidden(int row, const glm::vec3& position, const RayScene& rays);

    std::vector<LightIcon> m_icons;
    std::vector<std::optional<Occlusion>> m_occlusions;
    glm::vec3 m_eye{0};
    std::weak_ptr<const RayScene> m_occlusionRays;
};

} // namespace chiaro
