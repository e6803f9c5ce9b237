add_library(chiaro_document STATIC
    document.cpp
    edit_session.cpp
    light_model.cpp
    object_model.cpp
    scene_edits.cpp
    scene_list_model.cpp
    scene_patch.cpp
    selection.cpp
)
target_link_libraries(chiaro_document PUBLIC chiaro_scene)
