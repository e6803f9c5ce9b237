chiaro_add_test(probe_test viewport/render)
chiaro_add_test(tracer_test viewport/render)
chiaro_add_test(trace_inputs_test model/trace)
chiaro_add_test(threads_test viewport/render)
