cmake_minimum_required(VERSION 3.25)
project(Chiaro VERSION 0.1.0 DESCRIPTION "A desktop light editor" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui OpenGLWidgets Svg Test Widgets)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic)
if(CMAKE_UNITY_BUILD)
    # GCC takes the files of a batch for headers, and warns of private types in them. The dev preset checks this.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endif()
add_compile_definitions(QT_NO_FOREACH)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400) # What replaces anything later is not in Qt 6.4.
endif()
include(resources/cmake/libraries.cmake)

option(CHIARO_FUZZ "Build the fuzzers, and only what they need" OFF)
if(CHIARO_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_subdirectory(model EXCLUDE_FROM_ALL)
    add_subdirectory(tests/fuzz)
    return()
endif()

add_subdirectory(model)
add_subdirectory(viewport)
add_subdirectory(app)
add_subdirectory(resources/desktop)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
