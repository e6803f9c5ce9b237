add_subdirectory(scene)
add_subdirectory(trace)
add_subdirectory(io)
add_subdirectory(document)
