# Each source folder is one static library, named for its path: model/scene is model_scene. A folder may include only
# the folders that it uses, directly or through them, and the build fails if it includes another. A folder can use only
# those declared before it, so folders cannot form a cycle.

# chiaro_library(FOLDER [USES folder...] [PUBLIC library...] [PRIVATE library...]) builds all sources in FOLDER.
function(chiaro_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    string(REPLACE / _ target ${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES CHIARO_FOLDERS ${folder})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    chiaro_uses(${target} ${arg_USES})
endfunction()

# chiaro_uses(TARGET folder...) links TARGET to those folders' libraries, and checks its includes against them.
function(chiaro_uses target)
    get_property(allowed TARGET ${target} PROPERTY CHIARO_FOLDERS)
    foreach(folder ${ARGN})
        string(REPLACE / _ library ${folder})
        if(NOT TARGET ${library})
            message(FATAL_ERROR "${target} uses ${folder}, which is not declared before it.")
        endif()
        target_link_libraries(${target} PUBLIC ${library})
        get_property(reached TARGET ${library} PROPERTY CHIARO_FOLDERS)
        list(APPEND allowed ${reached})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES CHIARO_FOLDERS "${allowed}")
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    set_property(GLOBAL APPEND PROPERTY CHIARO_TARGETS ${target})

    get_property(sources TARGET ${target} PROPERTY SOURCES)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}_includes.stamp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${sources} ${script}
        COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DALLOWED=${allowed}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Checking the includes of ${target}" VERBATIM
    )
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# chiaro_resources(TARGET PREFIX FOLDER pattern...) compiles the matching files in FOLDER into TARGET.
function(chiaro_resources target prefix folder)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${folder}/)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${target} PREFIX ${prefix} BASE ${PROJECT_SOURCE_DIR}/${folder} FILES ${files})
endfunction()
