chiaro_add_test(document_file_test model/files)
qt_add_resources(document_file_test cases PREFIX / BASE .. FILES ../cases/backslash.obj ../cases/backslash.mtl
    "../cases/tex/red wood.png")

find_package(tinyexr REQUIRED)
chiaro_add_test(image_test model/io/images)
target_link_libraries(image_test PRIVATE tinyexr::tinyexr)
chiaro_add_test(light_import_test model/files)
chiaro_add_test(material_import_test model/files)
chiaro_add_test(schema_test model/files)
chiaro_add_test(model_import_test model/files)
chiaro_add_test(property_test model/files)
chiaro_add_test(isolation_test model/files)
