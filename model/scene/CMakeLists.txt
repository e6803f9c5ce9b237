find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)

add_library(chiaro_scene STATIC
    camera.cpp
    light.cpp
    light_properties.cpp
    mesh.cpp
    names.cpp
    object.cpp
    property.cpp
    scene.cpp
    scene_properties.cpp
    shapes.cpp
)
target_link_libraries(chiaro_scene PUBLIC Qt6::Gui glm::glm PRIVATE meshoptimizer::meshoptimizer)
