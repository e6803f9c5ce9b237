#pragma once

#include "viewport/render/forward/light_batch.h"
#include "viewport/render/forward/resumable_task.h"

namespace chiaro::render {

/// Adds the light on one layer of surfaces to `target`, which must hold that layer's depth. It runs the forward shader
/// for each batch of lights, in bands of rows, and yields after each band. Afterwards the alpha is 1 where the layer
/// has a surface. `rect` must consist of whole tiles.
///
/// The layer is the solid surfaces, or a see-through layer if `transmittanceInFront` is given. Mapped shadows last only
/// as long as nothing else uses the atlas, so such a task must be finished without a pause.
ResumableTask shadeLayer(const ForwardInputs& inputs, const gl::RenderTarget& target, PixelRect rect,
                         const gl::Texture* transmittanceInFront = nullptr);

} // namespace chiaro::render
