# Each program logs its results here. The test `skipped_tests` reads the logs after all the others, even under `ctest -R`,
# and is itself reported as skipped if any test function skipped. CTest then prints which ones.
set(logs ${CMAKE_CURRENT_BINARY_DIR}/logs)
set(report_skips ${PROJECT_SOURCE_DIR}/resources/cmake/report_skips.cmake)
add_test(NAME skipped_tests
    COMMAND ${CMAKE_COMMAND} -DLOGS=${logs} -DSTRICT=ON -DSHARED=${PROJECT_SOURCE_DIR}/../shared -P ${report_skips})
set_tests_properties(skipped_tests PROPERTIES FIXTURES_CLEANUP logs SKIP_REGULAR_EXPRESSION "Some tests were skipped")
file(MAKE_DIRECTORY ${logs})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/CTestCustom.cmake @ONLY CONTENT [[
set(CTEST_CUSTOM_PRE_TEST [=["@CMAKE_COMMAND@" -E rm -rf "@logs@"]=] [=["@CMAKE_COMMAND@" -E make_directory "@logs@"]=])
set(CTEST_CUSTOM_POST_TEST [=["@CMAKE_COMMAND@" "-DLOGS=@logs@" -P "@report_skips@"]=])
]])

# chiaro_run_test(NAME PROGRAM) has CTest run a Qt Test program. Call it to run one again in another environment.
function(chiaro_run_test name program)
    add_test(NAME ${name} COMMAND ${program} -o -,txt -o ${logs}/${name}.txt,txt)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 FIXTURES_REQUIRED logs)
endfunction()

# chiaro_add_test(NAME folder...) builds NAME.cpp, in the calling folder, into a Qt Test program that uses those folders.
function(chiaro_add_test name)
    add_executable(${name} ${name}.cpp)
    chiaro_uses(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE Qt6::Test)
    target_compile_definitions(${name} PRIVATE CHIARO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/tsan_thread_pool.cpp)
    elseif(CMAKE_CXX_FLAGS MATCHES -fsanitize=address)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/asan_dlclose.cpp)
    endif()
    chiaro_run_test(${name} ${name})
endfunction()

add_subdirectory(benchmarks)
add_subdirectory(cli)
add_subdirectory(cmake)
add_subdirectory(export)
add_subdirectory(fit)
add_subdirectory(formats)
add_subdirectory(gltf)
add_subdirectory(model)
add_subdirectory(render)
add_subdirectory(trace)
add_subdirectory(tools)
add_subdirectory(widget)
add_subdirectory(document)
add_subdirectory(ui)
