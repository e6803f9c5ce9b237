chiaro_add_test(probe_test viewport/render)
chiaro_add_test(tracer_test viewport/render)
