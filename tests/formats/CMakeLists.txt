chiaro_add_test(fbx_test model/files)
chiaro_add_test(scene_formats_test model/files)
chiaro_add_test(text_formats_test model/files)
chiaro_add_test(texture_formats_test model/files)
chiaro_add_test(units_test model/files)

chiaro_add_test(info_test)
add_dependencies(info_test chiaro)
target_compile_definitions(info_test PRIVATE CHIARO_PROGRAM="$<TARGET_FILE:chiaro>")
