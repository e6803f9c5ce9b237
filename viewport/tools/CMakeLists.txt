add_library(chiaro_tools STATIC
    camera_drags.cpp
    drag.cpp
    guides.cpp
    handle.cpp
    indoors.cpp
    interaction.cpp
    light_handles.cpp
    light_icons.cpp
    mark.cpp
    move_drags.cpp
    navigation.cpp
    pilot.cpp
    placer.cpp
    scene_rays.cpp
    selecting.cpp
    sky_dome.cpp
    snapping.cpp
    subject.cpp
    transform_drags.cpp
    transform_handles.cpp
)
target_link_libraries(chiaro_tools PUBLIC chiaro_document PRIVATE Qt6::Concurrent)
