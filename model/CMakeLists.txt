add_subdirectory(scene)
add_subdirectory(io)
add_subdirectory(document)
