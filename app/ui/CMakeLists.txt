add_library(chiaro_ui STATIC
    editor.cpp
    form/color_editor.cpp
    form/color_pad.cpp
    form/display_color.cpp
    form/gesture.cpp
    form/light_bindings.cpp
    form/number_change.cpp
    form/number_editors.cpp
    form/number_field.cpp
    form/number_scale.cpp
    form/plain_editors.cpp
    form/property_control.cpp
    form/property_form.cpp
    form/reading.cpp
    form/section_heading.cpp
    form/value_editor.cpp
    inspect/exposure_meter.cpp
    inspect/probe_panel.cpp
    inspect/probe_rows.cpp
    inspect/probe_tool.cpp
    lab/compare_actions.cpp
    lab/compare_panel.cpp
    lab/difference_view.cpp
    lab/magnifier.cpp
    lab/pin_list.cpp
    lab/side_binding.cpp
    lab/solve_dialog.cpp
    lab/solve_picture.cpp
    lab/solved_lights.cpp
    lab/variant_list.cpp
    lab/verdict_dialog.cpp
    mixer/group_table.cpp
    mixer/light_table.cpp
    mixer/mix_cell.cpp
    mixer/mix_table.cpp
    mixer/mix_table_editing.cpp
    mixer/mixer_model.cpp
    mixer/mixer_panel.cpp
    panels/camera_panel.cpp
    panels/falloff_plot.cpp
    panels/inspector.cpp
    panels/item_list.cpp
    panels/light_inspector.cpp
    panels/light_picker.cpp
    panels/look_panel.cpp
    panels/object_row.cpp
    panels/object_tree.cpp
    panels/problems_panel.cpp
    panels/row_marks.cpp
    panels/scene_lists.cpp
    theme/focus_ring.cpp
    theme/icons.cpp
    theme/theme.cpp
    window/advice.cpp
    window/array_dialog.cpp
    window/autosave.cpp
    window/background_rendering.cpp
    window/background_work.cpp
    window/banner.cpp
    window/banners.cpp
    window/clipboard_actions.cpp
    window/command_finder.cpp
    window/create_actions.cpp
    window/docks.cpp
    window/edit_actions.cpp
    window/export_actions.cpp
    window/export_dialog.cpp
    window/export_image.cpp
    window/file_actions.cpp
    window/file_dialogs.cpp
    window/file_workflow.cpp
    window/gltf_dialog.cpp
    window/help_actions.cpp
    window/inspect_actions.cpp
    window/main_window.cpp
    window/messages.cpp
    window/mix_actions.cpp
    window/panel_dock.cpp
    window/place_actions.cpp
    window/recovery_dialog.cpp
    window/scene_actions.cpp
    window/statistics_actions.cpp
    window/status_bar.cpp
    window/surface_stroke.cpp
    window/tool_actions.cpp
    window/tool_bar.cpp
    window/view_actions.cpp
    window/workspace.cpp
)
target_link_libraries(chiaro_ui
    PUBLIC chiaro_document chiaro_io chiaro_watcher chiaro_widget Qt6::Widgets
    PRIVATE chiaro_export chiaro_fit chiaro_trace Qt6::Concurrent Qt6::Svg
)
target_compile_definitions(chiaro_ui PRIVATE CHIARO_VERSION="${PROJECT_VERSION}")

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB theme_files CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/theme/*)
qt_add_resources(chiaro_ui theme PREFIX / BASE ${resources} FILES ${theme_files})

# Nearly all the time that these small files take to compile goes to Qt's headers.
set_target_properties(chiaro_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
