add_library(chiaro_canvas STATIC scene_canvas.cpp)
target_link_libraries(chiaro_canvas PUBLIC chiaro_render Qt6::OpenGLWidgets)

add_library(chiaro_widget STATIC
    comparison_frame.cpp
    icon_painter.cpp
    overlay.cpp
    overlay_style.cpp
    sketch_layer.cpp
    statistics_overlay.cpp
    viewport.cpp
)
target_link_libraries(chiaro_widget PUBLIC chiaro_canvas chiaro_tools PRIVATE Qt6::Svg)

set(icons ${PROJECT_SOURCE_DIR}/resources/light_icons)
qt_add_resources(chiaro_widget light_icons PREFIX /icons BASE ${icons}
    FILES ${icons}/light-directional.svg ${icons}/light-point.svg ${icons}/light-spot.svg
)
