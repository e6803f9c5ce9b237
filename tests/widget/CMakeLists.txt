chiaro_add_test(viewport_test viewport/widget)
chiaro_run_test(viewport_test_scaled viewport_test)
set_tests_properties(viewport_test viewport_test_scaled PROPERTIES RESOURCE_LOCK display)
set_tests_properties(viewport_test_scaled PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)

chiaro_add_test(context_test app/ui)
target_link_libraries(context_test PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(context_test PROPERTIES ENABLE_EXPORTS ON) # So that Qt's plug-in calls its stand-ins for GLX.
set_tests_properties(context_test PROPERTIES RESOURCE_LOCK display)
# Freed memory is overwritten, so that using a deleted context fails every time.
set_tests_properties(context_test PROPERTIES ENVIRONMENT "MALLOC_PERTURB_=165;GLIBC_TUNABLES=glibc.malloc.tcache_count=0")

if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize) # It replaces operator new, as the sanitizers do.
    chiaro_add_test(memory_test app/ui/compare)
    set_tests_properties(memory_test PROPERTIES RESOURCE_LOCK display)
endif()
