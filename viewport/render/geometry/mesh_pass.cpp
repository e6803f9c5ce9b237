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

/// Moves the depth of what is drawn next towards the camera. Rasterisers snap vertices to 1/256 pixel, so one step is a
/// little more than two triangles in one plane can differ by.
void biasDepth(float steps)
{
    glPolygonOffset(-0.008f * steps, -3 * steps);
}

void drawVisibleSide(const Instance& instance, const MaterialVariant& variant, MeshSet meshes,
                     const Viewpoint& viewpoint, const Frustum& frustum)
{
    using Hidden = Viewpoint::Hidden;
    Hidden hidden = Hidden::Neither;
    if (!instance.material->isDoubleSided && meshes != MeshSet::Casters)
        hidden = glm::determinant(instance.toWorld) < 0 ? Hidden::Anticlockwise : Hidden::Clockwise;
    else if (const auto& closed = instance.gpu->closedMesh(instance.meshIndex); closed && variant.keep == glsl::keepAll)
        hidden = viewpoint.hiddenSide(*closed, instance.toWorld, instance.bounds);
    const gl::Enabled culling(GL_CULL_FACE, hidden != Hidden::Neither);
    glCullFace(hidden == Hidden::Anticlockwise ? GL_FRONT : GL_BACK);
    instance.draw(frustum);
}

void drawDepth(gl::Programs& programs, const SceneGeometry& geometry, MeshSet meshes, const glm::dmat4& worldToClip,
               const Frustum& frustum, const SampleOptions& sample)
{
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    const bool isBiased = meshes == MeshSet::Solid && !sample.ordersExactly;
    const gl::Enabled bias(GL_POLYGON_OFFSET_FILL, isBiased);
    const Shading unshaded;
    const Viewpoint viewpoint(worldToClip);
    gl::Program& plain = programs.use({"depth.vert", "depth.frag"});
    for (const Instance& instance : geometry.instances()) {
        const auto variant = frustum.touches(instance.bounds) ? variantOf(instance, meshes, unshaded) : std::nullopt;
        if (!variant)
            continue;
        gl::Program* program = &plain;
        if (variant->keep != glsl::keepAll) {
            program = &programs.use({"mesh.vert", "cut_out.frag", variant->forDepthOnly().defines(unshaded, 0, false)});
            setMaterialUniforms(*program, instance, variant->forDepthOnly(), meshes, false, sample.dither);
        }
        program->use();
        program->set("meshToClip", glm::mat4(worldToClip * instance.toWorld));
        if (isBiased)
            biasDepth(instance.solidBias);
        drawVisibleSide(instance, *variant, meshes, viewpoint, frustum);
    }
}

struct VisibleInstance {
    const Instance* instance;
    MaterialVariant variant;
    float farthest;
};

std::vector<VisibleInstance> inDrawingOrder(const SceneGeometry& geometry, const View& view, const Frustum& frustum,
                                            const SurfacePass& pass)
{
    // Without a depth pre-pass, the order matters for speed. Going by their farthest points puts floors and walls after
    // what stands in front of them.
    const bool goesByDistance = pass.meshes == MeshSet::Solid && !pass.sample.ordersExactly;
    std::vector<VisibleInstance> visible;
    for (const Instance& instance : geometry.instances())
        if (const auto variant = variantOf(instance, pass.meshes, pass.shading);
            variant && frustum.touches(instance.bounds))
            visible.push_back({&instance, *variant, goesByDistance ? instance.bounds.farthestFrom(view.eye) : 0});
    std::ranges::sort(visible, [](const VisibleInstance& a, const VisibleInstance& b) {
        return a.farthest != b.farthest ? a.farthest < b.farthest : a.instance->liesOver(*b.instance);
    });
    return visible;
}

float biasOf(const Instance& instance, const SurfacePass& pass)
{
    // In the exact order, one step lets all surfaces in the nearest plane pass the depth test, and the first one drawn
    // wins.
    const float solid = pass.sample.ordersExactly ? 1 : instance.solidBias;
    if (pass.meshes == MeshSet::Solid)
        return solid;
    return instance.seeThroughBias + (pass.sample.ordersExactly ? 0 : instance.solidBias);
}

} // namespace

void drawCasters(gl::Programs& programs, const SceneGeometry& geometry, const glm::dmat4& worldToClip,
                 const Frustum& frustum)
{
    drawDepth(programs, geometry, MeshSet::Casters, worldToClip, frustum, {});
}

void drawSolidDepth(gl::Programs& programs, const SceneGeometry& geometry, const View& view,
                    const SampleOptions& sample)
{
    drawDepth(programs, geometry, MeshSet::Solid, view.worldToClip(), Frustum(view.worldToClip()), sample);
}

void drawSurfaces(gl::Programs& programs, const SceneGeometry& geometry, const View& view, const PixelRect& rect,
                  const SurfacePass& pass)
{
    const Frustum frustum(view.cropped(rect).worldToClip());
    const Scissor scissor(rect);
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    const gl::Enabled bias(GL_POLYGON_OFFSET_FILL);
    glDepthFunc(pass.depthTest);
    const glm::dmat4 worldToClip = view.worldToClip();
    const Viewpoint viewpoint(worldToClip);
    const glm::dmat4 worldToEye = glm::translate(glm::dmat4(1), -glm::dvec3(view.eye));
    std::map<MaterialVariant, gl::Program*> prepared;
    for (const auto& [instance, variant, farthest] : inDrawingOrder(geometry, view, frustum, pass)) {
        gl::Program*& program = prepared[variant];
        if (!program) {
            gl::Defines defines = variant.defines(pass.shading, pass.sample.mipBias, view.isOrthographic);
            defines.insert(defines.end(), pass.defines.begin(), pass.defines.end());
            program = &programs.use({"mesh.vert", pass.fragmentShader, defines});
            pass.prepare(*program);
        }
        program->use();
        program->set("meshToClip", glm::mat4(worldToClip * instance->toWorld));
        program->set("meshToEye", glm::mat4(worldToEye * instance->toWorld));
        program->set("normalToWorld", normalTransform(instance->toWorld));
        setMaterialUniforms(*program, *instance, variant, pass.meshes, pass.shading.emits, pass.sample.dither);
        biasDepth(biasOf(*instance, pass));
        drawVisibleSide(*instance, variant, pass.meshes, viewpoint, frustum);
    }
}

} // namespace chiaro::render
