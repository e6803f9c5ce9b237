# Times things, so it is no test. run.py calls it.
add_executable(window_bench window_bench.cpp)
chiaro_uses(window_bench app/ui)
target_link_libraries(window_bench PRIVATE Qt6::Test)
