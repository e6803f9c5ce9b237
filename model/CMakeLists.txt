# One library for each folder, lowest layer first. See chiaro_library() in resources/cmake/libraries.cmake.
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(Eigen3 3.3 REQUIRED NO_MODULE)
find_package(embree REQUIRED)
find_package(glm REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(TinyGLTF REQUIRED)
find_library(stb_library stb REQUIRED)
# Debian's CMake package for OpenImageIO fails unless its programs are installed too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(oiio REQUIRED IMPORTED_TARGET OpenImageIO)

chiaro_library(model/base PUBLIC Qt6::Gui glm::glm)
chiaro_library(model/geometry USES model/base PRIVATE meshoptimizer::meshoptimizer)
chiaro_library(model/scene USES model/geometry)
chiaro_library(model/shading USES model/geometry)
# Without these, each square root in the shading loops is followed by a check for setting errno, and each choice between
# two results is a jump.
target_compile_options(model_shading PUBLIC -fno-math-errno -fno-trapping-math)
chiaro_library(model/environment USES model/shading)
chiaro_library(model/lights USES model/environment model/scene)
chiaro_library(model/rays USES model/lights PRIVATE embree)
target_compile_definitions(model_rays PRIVATE CHIARO_EMBREE_MAJOR=${embree_VERSION_MAJOR})
chiaro_library(model/placement USES model/rays)
chiaro_library(model/document USES model/lights)

chiaro_library(model/io/document USES model/lights)
chiaro_library(model/io/images USES model/base PRIVATE OpenEXR::OpenEXR)
chiaro_library(model/io/import USES model/lights PRIVATE ${stb_library})
# This module is loaded only when a texture needs it: see oiio_module.h.
include(GNUInstallDirs)
add_library(chiaro_oiio MODULE io/import/oiio/oiio_module.cpp)
target_include_directories(chiaro_oiio PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(chiaro_oiio PRIVATE PkgConfig::oiio Qt6::Gui glm::glm)
install(TARGETS chiaro_oiio DESTINATION ${CMAKE_INSTALL_LIBDIR}/chiaro)
file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/chiaro)
set_property(SOURCE io/import/image_decoder.cpp PROPERTY COMPILE_DEFINITIONS
    CHIARO_BUILT_OIIO_MODULE="$<TARGET_FILE:chiaro_oiio>"
    CHIARO_INSTALLED_OIIO_MODULE="${module_folder}/$<TARGET_FILE_NAME:chiaro_oiio>"
)
add_dependencies(model_io_import chiaro_oiio)
chiaro_library(model/io/light_files USES model/io/import PRIVATE OpenEXR::OpenEXR)
chiaro_library(model/io/gltf USES model/io/document model/io/import model/rays PRIVATE TinyGLTF::TinyGLTF)
# Debian's Draco library holds another version of TinyGLTF under the same symbols, so ours must be loaded first.
get_target_property(tinygltf TinyGLTF::TinyGLTF LOCATION)
target_link_options(model_io_gltf INTERFACE LINKER:--push-state,--no-as-needed,${tinygltf},--pop-state)
chiaro_library(model/io/gltf/reader USES model/io/gltf model/io/light_files
    PRIVATE TinyGLTF::TinyGLTF draco::draco Eigen3::Eigen meshoptimizer::meshoptimizer)
chiaro_library(model/io/assimp USES model/io/import PRIVATE assimp::assimp)
chiaro_library(model/io/worker USES model/io/assimp model/io/gltf/reader)
chiaro_library(model/assets USES model/document model/io/light_files model/io/worker PRIVATE Qt6::Concurrent)
chiaro_library(model/files USES model/assets model/placement)
chiaro_resources(model_files /samples resources/samples *.chiaro models/*.glb)

chiaro_library(model/trace USES model/rays)

chiaro_library(model/fit USES model/io/images model/trace PRIVATE Eigen3::Eigen)
target_compile_definitions(model_fit PRIVATE GLM_ENABLE_EXPERIMENTAL) # For compAdd.
