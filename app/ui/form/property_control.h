#pragma once

#include "app/ui/form/binding.h"

#include <memory>

namespace chiaro {

class Document;
class EditSession;

/// A property's editor, tied to the document: each of its gestures becomes one edit session.
class PropertyControl : public QWidget {
    Q_OBJECT

public:
    PropertyControl(Document& document, Binding binding);
    ~PropertyControl() override;

    /// Shows the document's value. Returns false if the property applies to nothing, or leaves nothing to choose.
    bool refresh();

signals:
    void refused(const QString& reason);
    void accepted();

private:
    void preview(const ValueChange& change);
    void endGesture();

    Document& m_document;
    Binding m_binding;
    ValueEditor* m_editor;
    std::unique_ptr<EditSession> m_session;
};

} // namespace chiaro
