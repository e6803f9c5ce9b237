chiaro_add_test(build_checks_test)
target_compile_definitions(build_checks_test PRIVATE CHIARO_CMAKE="${CMAKE_COMMAND}")
