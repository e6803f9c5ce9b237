#include "viewport/render/mesh_pass.h"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro {
namespace {

/// The cofactors: like the inverse transpose, but still defined when a scale is zero.
glm::mat3 normalTransform(const glm::dmat3& m)
{
    const glm::dmat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    const double size = glm::length(cofactors[0]) + glm::length(cofactors[1]) + glm::length(cofactors[2]);
    return cofactors * ((glm::determinant(m) < 0 ? -1 : 1) / std::max(size, 1e-300));
}

} // namespace

void drawDepth(gl::Programs& programs, const Geometry& geometry, const glm::dmat4& worldToClip, const Volume& volume)
{
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    gl::Program& program = programs.use({"depth.vert", "depth.frag"});
    for (const Instance& instance : geometry.instances()) {
        if (volume.touches(instance.bounds)) {
            program.set("meshToClip", glm::mat4(worldToClip * instance.toWorld));
            instance.draw(volume);
        }
    }
}

void drawSurfaces(gl::Programs& programs, const Geometry& geometry, const View& view, const PixelRect& rect,
                  const gl::ProgramSource& source, const std::function<void(gl::Program&)>& prepare)
{
    const Volume volume(view.cropped(rect).worldToClip());
    // By the far side, so that floors and walls come after what stands in front of them.
    std::vector<std::pair<float, const Instance*>> visible;
    for (const Instance& instance : geometry.instances())
        if (volume.touches(instance.bounds))
            visible.emplace_back(instance.bounds.farthestFrom(view.eye), &instance);
    std::ranges::sort(visible);

    const Scissor scissor(rect);
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    const glm::dmat4 worldToClip = view.worldToClip();
    const glm::dmat4 worldToEye = glm::translate(glm::dmat4(1), -glm::dvec3(view.eye));
    std::array<gl::Program*, 4> variants{};
    for (const auto& [distance, instance] : visible) {
        gl::Program*& program = variants.at((instance->colorMap ? 1 : 0) + (instance->normalMap ? 2 : 0));
        if (!program) {
            gl::ProgramSource variant = source;
            variant.switches.emplace_back("COLOR_MAP", instance->colorMap);
            variant.switches.emplace_back("NORMAL_MAP", instance->normalMap);
            program = &programs.use(variant);
            prepare(*program);
        }
        program->use();
        program->set("meshToClip", glm::mat4(worldToClip * instance->toWorld));
        program->set("meshToEye", glm::mat4(worldToEye * instance->toWorld));
        program->set("normalToWorld", normalTransform(instance->toWorld));
        program->set("material.ambient", instance->material.ambient);
        program->set("material.diffuse", instance->material.diffuse);
        program->set("material.specular", instance->material.specular);
        program->set("material.shininess", instance->material.shininess);
        program->set("materialEmissive", instance->emissive);
        if (instance->colorMap)
            program->set("colorMap", 1, *instance->colorMap);
        if (instance->normalMap)
            program->set("normalMap", 2, *instance->normalMap);
        instance->draw(volume);
    }
}

} // namespace chiaro
