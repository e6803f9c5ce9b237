chiaro_add_test(document_test model/document)
chiaro_add_test(parts_test model/files)
chiaro_add_test(light_units_test model/document)
chiaro_add_test(mix_test model/files)
