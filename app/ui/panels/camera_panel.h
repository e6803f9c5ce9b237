#pragma once

#include "app/ui/form/reading.h"
#include "model/document/edit_session.h"
#include "model/document/name_model.h"

#include <QWidget>

namespace chiaro {

class ItemList;
class NumberField;
class Workspace;

/// The named cameras, with the actions on them and the view's field of view.
class CameraPanel : public QWidget {
    Q_OBJECT

public:
    explicit CameraPanel(Workspace& workspace);
    ~CameraPanel() override;

protected:
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    void addCameraActions();
    QLayout* makeFieldOfViewRow();

    const std::vector<Camera>& cameras() const;
    std::optional<int> selected() const;
    /// The selected camera, if the view stands where it does.
    std::optional<int> lookedThrough() const;

    void select(int row);
    void goTo(int row);
    void step(int by);
    void addFromView();
    void rename(int row);
    void previewFieldOfView(const ValueChange& change);
    void endFieldOfView(bool keep);

    Workspace& m_workspace;
    const QObject& m_document;
    NameModel<Camera> m_model;
    ItemList* m_list;
    NumberField* m_fieldOfView;
    std::optional<Camera> m_viewBefore; ///< While the field of view is being dragged.
    std::unique_ptr<EditSession> m_session;
};

} // namespace chiaro
