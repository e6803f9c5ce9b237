#pragma once

#include "app/ui/compare/compare_controller.h"
#include "app/ui/compare/fit_controller.h"
#include "app/ui/edit/add_controller.h"
#include "app/ui/edit/edit_controller.h"
#include "app/ui/edit/part_controller.h"
#include "app/ui/files/asset_controller.h"
#include "app/ui/files/export_controller.h"
#include "app/ui/files/file_controller.h"
#include "app/ui/files/file_workflow.h"
#include "app/ui/inspect/inspect_controller.h"
#include "app/ui/mixer/mixer_controller.h"
#include "app/ui/outliner/outliner_controller.h"
#include "app/ui/properties/properties_controller.h"
#include "app/ui/shell/window_controller.h"
#include "app/ui/view/camera_controller.h"
#include "app/ui/view/tool_controller.h"
#include "app/ui/view/view_controller.h"

namespace chiaro {

/// The controller of each feature. A controller makes its own actions and docks and knows no other controller; only the
/// files in this folder see them all.
struct Controllers {
    Controllers(QMainWindow& mainWindow, WindowShell& shell, Document& document, Viewport& viewport,
                FileWorkflow& files);

    WindowController window;
    FileController file;
    ExportController exports;
    AssetController assets;
    EditController edit;
    AddController add;
    PartController parts;
    OutlinerController outliner;
    PropertiesController properties;
    MixerController mixer;
    ToolController tools;
    ViewController view;
    CameraController cameras;
    CompareController compare;
    FitController fit;
    InspectController inspect;
};

} // namespace chiaro
