add_library(chiaro_canvas STATIC scene_canvas.cpp)
target_link_libraries(chiaro_canvas PUBLIC chiaro_render Qt6::OpenGLWidgets)
