add_library(chiaro_export STATIC
    glsl_export.cpp
    gltf_preview.cpp
)
target_link_libraries(chiaro_export PUBLIC chiaro_io chiaro_render)
