pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

add_library(chiaro_gl STATIC
    headless_context.cpp
    program.cpp
    target.cpp
)
target_link_libraries(chiaro_gl PUBLIC chiaro_scene PkgConfig::epoxy)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.glsl ${PROJECT_SOURCE_DIR}/shaders/*.vert
     ${PROJECT_SOURCE_DIR}/shaders/*.frag)
qt_add_resources(chiaro_gl shaders PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${shaders})
