# One library for each folder, lowest layer first.
add_compile_definitions(CHIARO_VERSION="${PROJECT_VERSION}")

chiaro_library(app/cli USES model/files model/fit viewport/export viewport/labels)

chiaro_library(app/ui/theme USES model/scene PUBLIC Qt6::Widgets PRIVATE Qt6::OpenGLWidgets Qt6::Svg)
chiaro_resources(app_ui_theme / resources icons/*.svg theme/*)
chiaro_library(app/ui/form USES app/ui/theme model/document)
chiaro_library(app/ui/shell USES app/ui/form viewport/widget)
chiaro_library(app/ui/lights USES app/ui/shell model/assets)

# The features.
chiaro_library(app/ui/files USES app/ui/lights model/files viewport/export PRIVATE Qt6::Concurrent)
chiaro_library(app/ui/edit USES app/ui/lights model/io/document)
chiaro_library(app/ui/outliner USES app/ui/shell)
chiaro_library(app/ui/properties USES app/ui/lights)
chiaro_library(app/ui/mixer USES app/ui/lights app/ui/outliner)
chiaro_library(app/ui/view USES app/ui/outliner)
chiaro_library(app/ui/compare USES app/ui/shell model/fit PRIVATE Qt6::Concurrent)
chiaro_library(app/ui/inspect USES app/ui/shell PRIVATE Qt6::Concurrent)

chiaro_library(app/ui
    USES app/ui/compare app/ui/edit app/ui/files app/ui/inspect app/ui/mixer app/ui/properties app/ui/view
)

add_executable(chiaro main.cpp)
chiaro_uses(chiaro app/cli app/ui)
set_target_properties(chiaro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
