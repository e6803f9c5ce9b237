chiaro_add_test(document_file_test chiaro_io)
qt_add_resources(document_file_test cases PREFIX / BASE .. FILES ../cases/backslash.obj ../cases/backslash.mtl
    "../cases/tex/red wood.png")

find_package(tinyexr REQUIRED)
chiaro_add_test(image_test chiaro_io tinyexr::tinyexr)
chiaro_add_test(light_import_test chiaro_io)
chiaro_add_test(material_import_test chiaro_io)
chiaro_add_test(schema_test chiaro_io)
chiaro_add_test(model_import_test chiaro_io)
chiaro_add_test(property_test chiaro_io chiaro_document)
chiaro_add_test(isolation_test chiaro_io)
