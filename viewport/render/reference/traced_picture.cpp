#include "viewport/render/reference/traced_picture.h"

#include "viewport/render/display/picture_upload.h"

namespace chiaro::render {

bool TracedPicture::setInputs(const Scene& scene, const Camera& camera, QSize size)
{
    TraceRequest request{TraceInputs(scene), camera, size, scene.look.samples};
    if (request == m_request)
        return false;
    m_request = std::move(request);
    m_job.reset();
    m_latest = {};
    m_uploaded.reset();
    return true;
}

bool TracedPicture::poll()
{
    if (m_request && !m_job)
        m_job.emplace(m_threadPool, *m_request);
    std::optional<TraceJob::Result> newer = m_job ? m_job->takeNewer() : std::nullopt;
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
    const glm::vec3 background = m_request.value().inputs.background;
    const float rounding = 1e-3f * glm::length(background);
    std::vector<glm::vec3> colors;
    for (int y = step / 2; y < image.height(); y += step) {
        const auto* row = reinterpret_cast<const glm::vec4*>(image.constScanLine(y));
        for (int x = step / 2; x < image.width(); x += step)
            if (glm::distance(glm::vec3(row[x]), background) > rounding)
                colors.emplace_back(row[x]);
    }
    return colors;
}

} // namespace chiaro::render
