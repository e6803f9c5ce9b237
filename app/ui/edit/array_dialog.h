#pragma once

#include "model/document/duplication.h"
#include "model/document/edit_session.h"
#include "model/scene/property.h"
#include "viewport/tools/selected_items.h"

#include <QDialog>

#include <list>

class QFormLayout;
class QLabel;

namespace chiaro {

class ValueEditor;
class Viewport;

/// Duplicates the selection along a line or a grid, showing the copies as the numbers change. It is not modal, so that
/// the camera can move; any other edit keeps the copies and closes it.
class ArrayDialog : public QDialog {
    Q_OBJECT

public:
    /// The initial steps are chosen to suit the view. Throws Error if nothing that is selected has a position.
    ArrayDialog(Document& document, Viewport& viewport, QWidget* parent);
    ~ArrayDialog() override;

    void done(int result) override;

private:
    /// Adds the count and step fields of `run`. Returns a function that spreads its copies evenly over a given span.
    std::function<void(const glm::vec3&)> addRun(QFormLayout* form, ArrayAxis& run, const QString& countLabel,
                                                 const PropertyInfo& step);
    void preview();
    void duplicate(Scene& scene) const;

    Document& m_document;
    SelectedItems m_subject;
    EditSession m_session;
    ArrayAxis m_along;
    ArrayAxis m_across;
    std::list<PropertyInfo> m_stepProperties; ///< The step editors keep references to these.
    std::vector<ValueEditor*> m_stepEditors;
    QLabel* m_outcome;
};

} // namespace chiaro
