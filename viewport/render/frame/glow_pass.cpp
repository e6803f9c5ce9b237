#include "viewport/render/frame/glow_pass.h"

#include "viewport/render/frame/light_record.h"
#include "viewport/render/geometry/mesh_pass.h"

namespace chiaro::render {

PixelRect glowRect(const LightShape& light, const View& view, const Shading& shading)
{
    if (!light.isVisible() || !shading.emits)
        return {};
    if (light.isDistant())
        return view.rect();
    const float extent = 1.2f * light.extent();
    const Bounds seen = view.projected({light.position - extent, light.position + extent});
    const auto pixelAt = [&](glm::vec2 place) {
        return glm::ivec2(glm::clamp(place, glm::vec2(0), glm::vec2(view.size)));
    };
    return seen.max.z > 0 ? PixelRect{pixelAt(seen.min - 1.0f), pixelAt(seen.max + 2.0f)} : PixelRect();
}

void drawGlows(RenderResources& resources, std::span<const FrameLight> lights, const View& view, const Shading& shading,
               const gl::RenderTarget& target, const PixelRect& within, GlowBlending blending)
{
    for (const FrameLight& light : lights) {
        const PixelRect rect = glowRect(light.shape, view, shading).intersected(within);
        if (rect.isEmpty())
            continue;
        const Emitter* emitter = light.shape.emitter.get();
        const auto images = resources.lightImages.textureFor({&emitter, 1});
        LightRecord record = packLight(light, 0, {}, view.eye);
        packEmitter(record, *emitter, *images);

        const LightKind kind(light);
        gl::Program& program = resources.programs.use({"square.vert",
                                                       "glow.frag",
                                                       {{"FORM", kind.form},
                                                        {"PATTERNS", kind.patterns & ~glsl::patternLinks},
                                                        {"DIRECTIONAL", light.shape.isSun()},
                                                        {"ORTHOGRAPHIC", view.isOrthographic},
                                                        {"PAIRED", shading.isPaired()}}});
        const bool hides = blending == GlowBlending::Replace && !light.shape.isDistant();
        view.setUniforms(program);
        images->setUniforms(program);
        program.set("recordValues", record);
        program.set("viewForward", -view.basis[2]);
        program.set("depthScale", view.isOrthographic ? view.farthest : view.nearPlane);
        program.set("coverage", hides ? 1.0f : 0.0f);

        const gl::Enabled depthTest(GL_DEPTH_TEST);
        std::optional<AdditiveBlending> additive;
        if (!hides)
            additive.emplace();
        glDepthFunc(GL_LEQUAL);
        glDepthMask(hides);
        resources.squares.fill(target, program, rect);
        glDepthMask(GL_TRUE);
    }
}

} // namespace chiaro::render
