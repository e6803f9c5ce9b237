add_subdirectory(cli)
add_subdirectory(ui)

add_executable(chiaro main.cpp)
target_link_libraries(chiaro PRIVATE chiaro_cli chiaro_io chiaro_ui)
set_target_properties(chiaro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
