# Times things, so it is no test. run.py calls it.
add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE chiaro_ui Qt6::Test)
