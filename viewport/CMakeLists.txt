# One library for each folder, lowest layer first.
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

chiaro_library(viewport/gl USES model/base PUBLIC PkgConfig::epoxy)
chiaro_resources(viewport_gl /shaders shaders *.glsl *.vert *.frag)
chiaro_library(viewport/layout USES model/rays)

chiaro_library(viewport/render/geometry USES model/lights viewport/gl PRIVATE meshoptimizer::meshoptimizer)
chiaro_library(viewport/render/culling USES viewport/render/geometry)
chiaro_library(viewport/render/shadows USES viewport/render/culling)
chiaro_library(viewport/render/frame USES viewport/render/shadows)
chiaro_library(viewport/render/forward USES viewport/render/frame)
chiaro_library(viewport/render/relight USES viewport/render/forward)
chiaro_library(viewport/render/display USES viewport/layout viewport/render/relight)
chiaro_library(viewport/render/reference USES model/trace viewport/render/display)
chiaro_library(viewport/render USES viewport/render/reference)
chiaro_library(viewport/export USES model/io/images model/io/worker viewport/render)

chiaro_library(viewport/tools USES model/document model/placement viewport/layout PRIVATE Qt6::Concurrent)
chiaro_library(viewport/labels USES model/io/images viewport/tools)
chiaro_library(viewport/canvas USES viewport/render PUBLIC Qt6::OpenGLWidgets)
chiaro_library(viewport/widget USES viewport/canvas viewport/labels PRIVATE Qt6::Svg)
chiaro_resources(viewport_widget /icons resources/light_icons *.svg)
