add_library(chiaro_render STATIC
    arranged_sides.cpp
    cached_picture.cpp
    display_pass.cpp
    edit_layer.cpp
    emitter.cpp
    forward_picture.cpp
    geometry.cpp
    gpu_model.cpp
    light_batch.cpp
    light_record.cpp
    linear_picture.cpp
    live_picture.cpp
    luminance.cpp
    mesh_material.cpp
    mesh_pass.cpp
    relight_pass.cpp
    renderer.cpp
    screen.cpp
    shading.cpp
    shadow_atlas.cpp
    shadow_fit.cpp
    shadow_map.cpp
    shadow_planner.cpp
    shell.cpp
    square_painter.cpp
    still.cpp
    stored_surfaces.cpp
    tile_allocator.cpp
    tile_depths.cpp
    tile_grid.cpp
    traced_picture.cpp
    tracing.cpp
    view.cpp
    wear.cpp
)
target_link_libraries(chiaro_render PUBLIC chiaro_scene chiaro_gl PRIVATE meshoptimizer::meshoptimizer)
target_link_libraries(chiaro_render PUBLIC chiaro_scene chiaro_gl PRIVATE chiaro_trace)
