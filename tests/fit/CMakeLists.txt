chiaro_add_test(fit_test model/fit viewport/render)
