#pragma once

#include "model/document/duplication.h"
#include "model/document/edit_session.h"
#include "model/scene/property.h"
#include "viewport/tools/subject.h"

#include <QDialog>

#include <list>

class QFormLayout;
class QLabel;

namespace chiaro {

class Viewport;

/// Duplicates the selection along a line or a grid, showing the copies as the numbers change. It is not modal, so that
/// the camera can move; any other edit keeps the copies and closes it.
class ArrayDialog : public QDialog {
    Q_OBJECT

public:
    /// The first steps suit the view. Throws Error if nothing that is selected has a position.
    ArrayDialog(Document& document, Viewport& viewport, QWidget* parent);
    ~ArrayDialog() override;

    void done(int result) override;

private:
    /// Returns the function that stretches the run from end to end of a span.
    std::function<void(const glm::vec3&)> addRun(QFormLayout* form, Run& run, const QString& countLabel,
                                                 const PropertyInfo& step);
    void preview();
    void duplicate(Scene& scene) const;

    Document& m_document;
    Subject m_subject;
    EditSession m_session;
    Run m_along;
    Run m_across;
    std::list<PropertyInfo> m_stepProperties; ///< The editors refer to them.
    QLabel* m_outcome;
};

} // namespace chiaro
