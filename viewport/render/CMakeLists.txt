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
    mesh_pass.cpp
    relight_pass.cpp
    renderer.cpp
    screen.cpp
    shadow_atlas.cpp
    shadow_fit.cpp
    shadow_map.cpp
    shadow_planner.cpp
    square_painter.cpp
    still.cpp
    stored_surfaces.cpp
    tile_allocator.cpp
    tile_grid.cpp
    view.cpp
    wear.cpp
)
target_link_libraries(chiaro_render PUBLIC chiaro_scene chiaro_gl)
