# chiaro_add_test(NAME LIBRARY...) builds NAME.cpp, in the calling folder, into a Qt Test program.
function(chiaro_add_test name)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    target_compile_definitions(${name} PRIVATE CHIARO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(cli)
add_subdirectory(model)
add_subdirectory(tools)
add_subdirectory(widget)
