#include "viewport/render/forward/forward_pass.h"

#include <QScopeGuard>

#include <algorithm>
#include <numeric>

namespace chiaro::render {
namespace {

void drawBand(const ForwardInputs& inputs, const LightBatch& batch, bool isFirstBatch, const gl::RenderTarget& target,
              const PixelRect& band, const gl::Texture* transmittanceInFront)
{
    {
        const Scissor scissor(band);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
        target.clearColors();
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    gl::Defines defines = batch.kind().defines();
    defines.emplace_back("TRACED", inputs.tracesShadows);
    const SurfacePass pass{"forward.frag",
                           inputs.shading,
                           transmittanceInFront ? MeshSet::SeeThrough : MeshSet::Solid,
                           GLenum(transmittanceInFront ? GL_EQUAL : GL_LEQUAL),
                           inputs.sample,
                           defines,
                           [&](gl::Program& program) {
                               inputs.grid.view().setUniforms(program);
                               inputs.shading.setUniforms(program);
                               batch.setUniforms(program);
                               program.set("emissionWeight", isFirstBatch ? 1.0f : 0.0f);
                               if (transmittanceInFront)
                                   program.set("transmittanceInFront", 7, *transmittanceInFront);
                           }};
    // The first surface that is drawn at a pixel sets its alpha, which keeps out any other at the same depth.
    const gl::Enabled blending(GL_BLEND);
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    glDepthMask(GL_FALSE);
    const auto restore = qScopeGuard([] { glDepthMask(GL_TRUE); });
    drawSurfaces(inputs.resources.programs, inputs.resources.geometry, inputs.grid.view(), band, pass);
}

} // namespace

ResumableTask shadeLayer(const ForwardInputs& inputs, const gl::RenderTarget& target, PixelRect rect,
                         const gl::Texture* transmittanceInFront)
{
    rect = rect.intersected(inputs.grid.view().rect());
    target.bind();
    std::optional<DepthImage> depths;
    if (inputs.tracesShadows)
        depths.emplace(inputs.rays ? rect : PixelRect());
    std::vector<const FrameLight*> lights(inputs.lights.size());
    std::iota(lights.begin(), lights.end(), inputs.lights.data());
    std::ranges::stable_sort(lights, {}, [](const FrameLight* light) { return LightKind(*light); });
    std::size_t done = 0;
    do {
        LightBatch batch(inputs, std::span(lights).subspan(done), rect);
        for (PixelRect band{rect.min, {rect.max.x, rect.min.y}}; band.max.y < rect.max.y;) {
            band.min.y = band.max.y;
            band.max.y = std::min(batch.bandEnd(band.min.y), rect.max.y);
            batch.prepareBand(band, depths ? &*depths : nullptr);
            drawBand(inputs, batch, done == 0, target, band, transmittanceInFront);
            const float ofBatch = float(band.max.y - rect.min.y) / float(rect.size().y);
            co_yield (float(done) + ofBatch * float(batch.taken())) / std::max(float(inputs.lights.size()), 1.0f);
        }
        done += batch.taken();
    } while (done < inputs.lights.size());
}

} // namespace chiaro::render
