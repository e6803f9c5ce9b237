if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "libFuzzer needs Clang: use the fuzz preset.")
endif()
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)

add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)

set(io document_reader document_writer json_text messages settings source_path)
set(scene camera comparison comparison_properties light_mix light_properties material mesh names
    object orientation parts property scene_properties shapes)
list(TRANSFORM io REPLACE .+ ${PROJECT_SOURCE_DIR}/model/io/\\0.cpp)
list(TRANSFORM scene REPLACE .+ ${PROJECT_SOURCE_DIR}/model/scene/\\0.cpp)
add_library(chiaro_fuzzed STATIC ${io} ${scene})
target_link_libraries(chiaro_fuzzed PUBLIC Qt6::Gui glm::glm PRIVATE meshoptimizer::meshoptimizer)

# `run_document_fuzzer` starts from the files in documents/, and keeps what it finds in the build folder.
set(CHIARO_FUZZ_SECONDS 60 CACHE STRING "How long each fuzzer runs")
foreach(name document setting)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE chiaro_fuzzed)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}s)
    add_custom_target(run_${name}_fuzzer USES_TERMINAL
        COMMAND ${name}_fuzzer -max_total_time=${CHIARO_FUZZ_SECONDS} -timeout=5
            -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict ${name}s ${CMAKE_CURRENT_SOURCE_DIR}/${name}s)
endforeach()
