foreach(name actions files inspect kill lab light_choices links materials mixer panels properties random recovery scene workflow)
    chiaro_add_test(${name}_test app/ui)
    set_tests_properties(${name}_test PROPERTIES RESOURCE_LOCK display)
endforeach()

chiaro_add_test(termination_test app/ui) # It starts displays of its own.

chiaro_run_test(scene_test_scaled scene_test)
set_tests_properties(scene_test_scaled PROPERTIES RESOURCE_LOCK display ENVIRONMENT QT_SCALE_FACTOR=1.5)
