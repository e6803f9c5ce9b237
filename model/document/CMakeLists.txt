add_library(chiaro_document STATIC
    document.cpp
    edit_session.cpp
    light_model.cpp
    light_views.cpp
    mix_edits.cpp
    object_tree_model.cpp
    part_edits.cpp
    scene_edits.cpp
    scene_list_model.cpp
    scene_patch.cpp
    selection.cpp
)
target_link_libraries(chiaro_document PUBLIC chiaro_scene)

add_library(chiaro_watcher STATIC model_watcher.cpp)
target_link_libraries(chiaro_watcher PUBLIC chiaro_document PRIVATE chiaro_io Qt6::Concurrent)
