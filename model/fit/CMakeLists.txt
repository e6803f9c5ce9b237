find_package(Eigen3 3.3 REQUIRED NO_MODULE)

add_library(chiaro_fit STATIC
    display_curve.cpp
    judged_points.cpp
    least_squares.cpp
    light_sets.cpp
    solve.cpp
    verdict.cpp
    wish.cpp
    wish_fit.cpp
)
target_link_libraries(chiaro_fit PUBLIC chiaro_scene PRIVATE chiaro_io chiaro_trace Eigen3::Eigen)
target_compile_definitions(chiaro_fit PRIVATE GLM_ENABLE_EXPERIMENTAL) # For compAdd.
