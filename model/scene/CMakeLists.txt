find_package(embree REQUIRED)
find_package(glm REQUIRED)

add_library(chiaro_scene STATIC
    black_body.cpp
    camera.cpp
    comparison.cpp
    comparison_properties.cpp
    intent.cpp
    light.cpp
    light_mix.cpp
    light_properties.cpp
    light_units.cpp
    material.cpp
    mesh.cpp
    mesh_point.cpp
    names.cpp
    object.cpp
    orientation.cpp
    parts.cpp
    placement.cpp
    projector.cpp
    property.cpp
    ray.cpp
    ray_scene.cpp
    scene.cpp
    scene_differences.cpp
    scene_properties.cpp
    shapes.cpp
    sun_angles.cpp
    three_point_rig.cpp
)
target_link_libraries(chiaro_scene PUBLIC Qt6::Gui glm::glm PRIVATE embree meshoptimizer::meshoptimizer)
target_compile_definitions(chiaro_scene PRIVATE CHIARO_EMBREE_MAJOR=${embree_VERSION_MAJOR})
