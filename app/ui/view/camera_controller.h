#pragma once

#include "app/ui/form/display_value.h"
#include "app/ui/shell/window_shell.h"
#include "model/document/edit_session.h"
#include "model/document/name_model.h"

class QLayout;

namespace chiaro {

class ItemList;
class NumberField;
class Viewport;

/// The named cameras: their commands, and the Cameras panel with the view's field of view.
class CameraController : public QObject {
    Q_OBJECT
public:
    CameraController(WindowShell& shell, Document& document, Viewport& viewport);
    ~CameraController() override;

    QAction* add;
    QAction* update;
    QAction* makeDefault;
    QAction* rename;
    QAction* remove;
    QAction* next;
    QAction* previous;
    PanelDock* dock;

    /// Appends an item for each camera to `menu`, in place of those that the last call appended.
    void listCamerasIn(QMenu& menu);

protected:
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    void makeActions();
    void enableActions();
    QWidget* makePanel();
    QLayout* makeFieldOfViewRow();
    const std::vector<Camera>& cameras() const;
    std::optional<int> selected() const;
    /// The selected camera, if the view stands where it does.
    std::optional<int> lookedThrough() const;
    void select(int row);
    void goTo(int row);
    void step(int by);
    void addFromView();
    void startRenaming(int row);
    void previewFieldOfView(const ValueChange& change);
    void endFieldOfView(bool keep);

    WindowShell& m_shell;
    Document& m_document;
    Viewport& m_viewport;
    NameModel<Camera> m_model;
    ItemList* m_list;
    NumberField* m_fieldOfView;
    QList<QAction*> m_menuItems;
    std::optional<Camera> m_viewBefore; ///< Set while the field of view is being dragged.
    std::unique_ptr<EditSession> m_session;
};

} // namespace chiaro
