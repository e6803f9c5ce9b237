add_library(chiaro_cli STATIC
    bench_command.cpp
    command_line.cpp
    common_options.cpp
    compare_command.cpp
    convert_command.cpp
    info_command.cpp
    probe_command.cpp
    render_command.cpp
    shell_help.cpp
    solve_command.cpp
    terminal_progress.cpp
    verdict_command.cpp
)
target_compile_definitions(chiaro_cli PRIVATE CHIARO_VERSION="${PROJECT_VERSION}")
target_link_libraries(chiaro_cli
    PUBLIC Qt6::Core
    PRIVATE chiaro_document chiaro_export chiaro_fit chiaro_gl chiaro_io chiaro_labels chiaro_render chiaro_trace
)
