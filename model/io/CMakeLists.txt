find_package(assimp REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(TinyGLTF REQUIRED)

add_library(chiaro_io STATIC
    document_reader.cpp
    document_writer.cpp
    export/gltf_builder.cpp
    export/gltf_export.cpp
    export/gltf_materials.cpp
    export/gltf_objects.cpp
    export/light_fit.cpp
    file_access.cpp
    gltf_extras.cpp
    image_difference.cpp
    image_file.cpp
    import/assimp_files.cpp
    import/assimp_reader.cpp
    import/assimp_rig.cpp
    import/exposure.cpp
    import/fbx_lenses.cpp
    import/file_finder.cpp
    import/geometry.cpp
    import/gltf_outline.cpp
    import/gltf_rig.cpp
    import/gltf_skins.cpp
    import/import_wire.cpp
    import/imported_model.cpp
    import/isolated_importer.cpp
    import/map_images.cpp
    import/material_source.cpp
    import/materials.cpp
    import/model_import.cpp
    import/ply_check.cpp
    import/posing.cpp
    import/rig.cpp
    import/starter_rig.cpp
    import/textures.cpp
    json_text.cpp
    light_transfer.cpp
    messages.cpp
    missing_files.cpp
    platform.cpp
    recovery_slot.cpp
    samples.cpp
    scene_file.cpp
    settings.cpp
    source_path.cpp
)
# TinyGLTF goes before Assimp, whose Draco library holds another version of it under the same symbols.
target_link_libraries(chiaro_io
    PUBLIC chiaro_scene
    PRIVATE TinyGLTF::TinyGLTF assimp::assimp OpenEXR::OpenEXR
)

set(samples ${PROJECT_SOURCE_DIR}/resources/samples)
file(GLOB sample_files CONFIGURE_DEPENDS ${samples}/*.chiaro ${samples}/models/*.glb)
qt_add_resources(chiaro_io samples PREFIX /samples BASE ${samples} FILES ${sample_files})
