# One library for each folder, lowest layer first.
add_compile_definitions(CHIARO_VERSION="${PROJECT_VERSION}")

chiaro_library(app/cli USES model/files model/fit viewport/export viewport/labels)
add_subdirectory(ui)

add_executable(chiaro main.cpp)
chiaro_uses(chiaro app/cli app/ui)
set_target_properties(chiaro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
