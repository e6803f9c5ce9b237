foreach(test panels_test workflow_test)
    chiaro_add_test(${test} chiaro_ui)
    set_tests_properties(${test} PROPERTIES RESOURCE_LOCK display)
endforeach()
