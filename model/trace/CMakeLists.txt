add_library(chiaro_trace STATIC
    glimpse.cpp
    lamp.cpp
    light_tree.cpp
    path_scene.cpp
    path_tracer.cpp
    probe.cpp
    probe_text.cpp
    surface.cpp
)
target_link_libraries(chiaro_trace PUBLIC chiaro_scene)
# Without this, each square root is followed by a check for setting errno.
target_compile_options(chiaro_trace PRIVATE -fno-math-errno)
