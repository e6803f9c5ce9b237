#include "viewport/render/geometry/mesh_pass.h"

#include "viewport/render/geometry/mesh_material.h"
#include "viewport/render/geometry/shared_layout.h"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::render {
namespace {

/// The cofactors: like the inverse transpose, but still defined when a scale is zero.
glm::mat3 normalTransform(const glm::dmat3& m)
{
    const glm::dmat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    const double size = glm::length(cofactors[0]) + glm::length(cofactors[1]) + glm::length(cofactors[2]);
    return cofactors * ((glm::determinant(m) < 0 ? -1 : 1) / std::max(size, 1e-300));
}

/// Draws front faces before back faces, which is the right order for a closed, convex shape.
void drawNearSideFirst(const Instance& instance, const Frustum& frustum)
{
    const gl::Enabled culling(GL_CULL_FACE);
    const bool isMirrored = glm::determinant(instance.toWorld) < 0;
    for (const bool nearSide : {true, false}) {
        glCullFace(nearSide != isMirrored ? GL_BACK : GL_FRONT);
        instance.draw(frustum);
    }
}

void drawVisibleSide(const Instance& instance, const MaterialVariant& variant, const Viewpoint& viewpoint,
                     const Frustum& frustum)
{
    using Hidden = Viewpoint::Hidden;
    const std::optional<ClosedMesh>& closedMesh = instance.gpu->closedMesh(instance.meshIndex);
    const Hidden hidden = closedMesh && variant.opacity == glsl::opacityIgnored
                              ? viewpoint.hiddenSide(*closedMesh, instance.toWorld, instance.bounds)
                              : Hidden::Neither;
    const gl::Enabled culling(GL_CULL_FACE, hidden != Hidden::Neither);
    glCullFace(hidden == Hidden::Anticlockwise ? GL_FRONT : GL_BACK);
    instance.draw(frustum);
}

} // namespace

void drawDepth(gl::Programs& programs, const SceneGeometry& geometry, MeshSet meshes, const glm::dmat4& worldToClip,
               const Frustum& frustum)
{
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    const Shading unshaded;
    const Viewpoint viewpoint(worldToClip);
    gl::Program& plain = programs.use({"depth.vert", "depth.frag"});
    for (const Instance& instance : geometry.instances()) {
        auto variant = frustum.touches(instance.bounds) ? variantOf(instance, meshes, unshaded) : std::nullopt;
        if (!variant)
            continue;
        gl::Program* program = &plain;
        if (variant->opacity == glsl::opacityCutOut) {
            variant->maps &= 1 << int(MapKind::Color);
            program = &programs.use({"mesh.vert", "cut_out.frag", variant->defines(unshaded, 0)});
            setMaterialUniforms(*program, instance, *variant, meshes, false);
        }
        program->use();
        program->set("meshToClip", glm::mat4(worldToClip * instance.toWorld));
        drawVisibleSide(instance, *variant, viewpoint, frustum);
    }
}

void drawSurfaces(gl::Programs& programs, const SceneGeometry& geometry, const View& view, const PixelRect& rect,
                  const SurfacePass& pass)
{
    const Frustum frustum(view.cropped(rect).worldToClip());
    const bool isBlended = pass.meshes == MeshSet::Blended;
    // Solid meshes are sorted by their farthest point, so that floors and walls come after what stands in front of
    // them.
    std::vector<std::tuple<float, const Instance*, MaterialVariant>> visible;
    for (const Instance& instance : geometry.instances())
        if (const auto variant = variantOf(instance, pass.meshes, pass.shading);
            variant && frustum.touches(instance.bounds))
            visible.emplace_back(isBlended ? glm::distance(instance.bounds.center(), view.eye)
                                           : instance.bounds.farthestFrom(view.eye),
                                 &instance, *variant);
    std::ranges::sort(visible);

    const Scissor scissor(rect);
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    glDepthFunc(pass.depthTest);
    const glm::dmat4 worldToClip = view.worldToClip();
    const Viewpoint viewpoint(worldToClip);
    const glm::dmat4 worldToEye = glm::translate(glm::dmat4(1), -glm::dvec3(view.eye));
    std::map<MaterialVariant, gl::Program*> prepared;
    for (const auto& [distance, instance, variant] : visible) {
        gl::Program*& program = prepared[variant];
        if (!program) {
            program = &programs.use({"mesh.vert", pass.fragmentShader, variant.defines(pass.shading, pass.mipBias)});
            pass.prepare(*program);
        }
        program->use();
        program->set("meshToClip", glm::mat4(worldToClip * instance->toWorld));
        program->set("meshToEye", glm::mat4(worldToEye * instance->toWorld));
        program->set("normalToWorld", normalTransform(instance->toWorld));
        setMaterialUniforms(*program, *instance, variant, pass.meshes, pass.shading.emits);
        if (isBlended)
            drawNearSideFirst(*instance, frustum);
        else
            drawVisibleSide(*instance, variant, viewpoint, frustum);
    }
}

} // namespace chiaro::render
