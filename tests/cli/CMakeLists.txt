chiaro_add_test(command_line_test)
target_link_libraries(command_line_test PRIVATE Qt6::Gui)
add_dependencies(command_line_test chiaro)
target_compile_definitions(command_line_test PRIVATE CHIARO_PROGRAM="$<TARGET_FILE:chiaro>")

chiaro_add_test(limits_test)
add_dependencies(limits_test chiaro)
target_compile_definitions(limits_test PRIVATE CHIARO_PROGRAM="$<TARGET_FILE:chiaro>")

add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
