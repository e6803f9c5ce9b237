#include "viewport/render/traced_picture.h"

#include "viewport/render/linear_picture.h"

namespace chiaro::render {

bool TracedPicture::aim(const Scene& scene, const Camera& camera, Shot shot)
{
    // The reference has no ambient term, and exposure and tone mapping come after it.
    shot.shading.sides.clear();
    shot.shading.ambientFloor = 0;
    for (Emitter& emitter : shot.emitters)
        emitter.colors[0] = glm::vec3(0);
    const Look look{.background = scene.look.background,
                    .bounces = scene.look.bounces,
                    .samples = scene.look.samples,
                    .seed = scene.look.seed};
    if (shot == m_shot && look == m_look)
        return false;
    m_shot = std::move(shot);
    m_look = look;
    m_camera = camera;
    m_waiting = scene;
    m_tracing.reset();
    m_latest = {};
    m_uploaded.reset();
    return true;
}

bool TracedPicture::poll()
{
    if (std::optional<Scene> scene = std::exchange(m_waiting, std::nullopt))
        m_tracing.emplace(m_crew, std::move(*scene), m_camera, QSize(m_shot.view.size.x, m_shot.view.size.y));
    std::optional<Tracing::Result> newer = m_tracing ? m_tracing->takeNewer() : std::nullopt;
    if (!newer)
        return false;
    m_latest = std::move(*newer);
    m_uploaded = uploadedPicture(m_latest.picture);
    return true;
}

std::optional<LinearPicture> TracedPicture::picture() const
{
    return m_uploaded ? std::optional(LinearPicture{&*m_uploaded}) : std::nullopt;
}

std::vector<glm::vec3> TracedPicture::meteredColors() const
{
    const QImage& image = m_latest.picture;
    const int step = std::max(image.width() / 96, 1);
    const float rounding = 1e-3f * glm::length(m_look.background);
    std::vector<glm::vec3> colors;
    for (int y = step / 2; y < image.height(); y += step) {
        const auto* row = reinterpret_cast<const glm::vec4*>(image.constScanLine(y));
        for (int x = step / 2; x < image.width(); x += step)
            if (glm::distance(glm::vec3(row[x]), m_look.background) > rounding)
                colors.emplace_back(row[x]);
    }
    return colors;
}

} // namespace chiaro::render
