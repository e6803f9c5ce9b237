add_subdirectory(gl)
add_subdirectory(render)
add_subdirectory(tools)
add_subdirectory(widget)
