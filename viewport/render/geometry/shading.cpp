#include "viewport/render/geometry/shading.h"

#include "model/shading/shared_shading.h"
#include "viewport/render/geometry/shared_layout.h"

namespace chiaro::render {

static_assert(int(AmbientModel::Flat) == glsl::ambientFlat && int(AmbientModel::Improved) == glsl::ambientImproved &&
              int(AmbientModel::Wrapped) == glsl::ambientWrapped);
static_assert(int(ShadingModel::Phong) == glsl::shadingPhong &&
              int(ShadingModel::BlinnPhong) == glsl::shadingBlinnPhong && int(ShadingModel::Pbr) == glsl::shadingPbr);

Shading::Shading(const Look& look, std::vector<AmbientModel> ambients)
    : model(int(look.shading)), surface(glsl::surfaceMaterial),
      emits(look.view == ViewMode::Shaded || look.view == ViewMode::FalseColor), sides(std::move(ambients)),
      ambientFloor(look.ambientFloor)
{
    const ViewMode view = look.view;
    if (view == ViewMode::Clay || view == ViewMode::Shadow || view == ViewMode::Normals) {
        model = view == ViewMode::Shadow ? glsl::shadingArrival : glsl::shadingPhong;
        surface = view == ViewMode::Normals ? glsl::surfaceNormals : glsl::surfaceClay;
    }
}

void Shading::setUniforms(gl::Program& program) const
{
    program.set("frameValues.ambientModels", glm::ivec2(int(sides.front()), int(sides.back())));
    program.set("frameValues.ambientFloor", ambientFloor);
}

} // namespace chiaro::render
