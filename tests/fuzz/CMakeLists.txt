if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "libFuzzer needs Clang: use the fuzz preset.")
endif()
add_link_options(-fsanitize=fuzzer,address,undefined)

# `run_document_fuzzer` starts from the files in documents/, and keeps what it finds in the build folder.
set(CHIARO_FUZZ_SECONDS 60 CACHE STRING "How long each fuzzer runs")
foreach(name document profile setting)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    chiaro_uses(${name}_fuzzer model/io/document model/io/light_files)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}s)
    add_custom_target(run_${name}_fuzzer USES_TERMINAL
        COMMAND ${name}_fuzzer -max_total_time=${CHIARO_FUZZ_SECONDS} -timeout=5
            -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict ${name}s ${CMAKE_CURRENT_SOURCE_DIR}/${name}s)
endforeach()
