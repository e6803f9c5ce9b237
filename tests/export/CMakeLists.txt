chiaro_add_test(gltf_test model/files viewport/export)
chiaro_add_test(glsl_test model/io/light_files model/files viewport/export)
