add_library(chiaro_canvas STATIC reset_watch.cpp scene_canvas.cpp)
target_link_libraries(chiaro_canvas PUBLIC chiaro_render Qt6::OpenGLWidgets)

# What is painted over a picture, in the window or into a file. It needs no widgets.
add_library(chiaro_labels STATIC comparison_frame.cpp comparison_image.cpp difference_plate.cpp overlay_style.cpp)
target_link_libraries(chiaro_labels PUBLIC chiaro_io chiaro_tools)

add_library(chiaro_widget STATIC
    icon_painter.cpp
    overlay.cpp
    sketch_layer.cpp
    statistics_overlay.cpp
    viewport.cpp
)
target_link_libraries(chiaro_widget PUBLIC chiaro_canvas chiaro_labels chiaro_tools PRIVATE Qt6::Svg)

set(icons ${PROJECT_SOURCE_DIR}/resources/light_icons)
qt_add_resources(chiaro_widget light_icons PREFIX /icons BASE ${icons}
    FILES ${icons}/light-directional.svg ${icons}/light-point.svg ${icons}/light-spot.svg
)
