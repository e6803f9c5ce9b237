#pragma once

#include "app/ui/shell/window_shell.h"
#include "model/geometry/shapes.h"
#include "model/scene/light_type.h"

namespace chiaro {

class Document;
class Viewport;

/// The commands that add lights and shapes, placed to suit the current view.
class AddController : public QObject {
    Q_OBJECT
public:
    AddController(WindowShell& shell, Document& document, Viewport& viewport);

    QAction* bulb;
    QAction* rig;
    QAction* array;
    QList<QAction*> lights; ///< One for each LightType, in the order of the enum. The environment's is a menu.
    QList<QAction*> shapes; ///< One for each Shape, in the order of the enum.

private:
    QAction* makeEnvironmentMenu(WindowShell& shell, const ActionSpec& spec);
    void addLight(LightType type, const QString& name);
    void addShape(Shape shape, const QString& name);
    void addBulb();
    void addRig();
    void openArrayDialog(QWidget* parent);

    Document& m_document;
    Viewport& m_viewport;
};

} // namespace chiaro
