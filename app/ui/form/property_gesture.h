#pragma once

#include "app/ui/form/binding.h"

#include <QObject>

#include <memory>

namespace chiaro {

class Document;
class EditSession;
class ValueEditor;

/// Turns the previews of one drag or typed value into one edit session, which ends as one undo step or as none.
class PropertyGesture : public QObject {
    Q_OBJECT

public:
    PropertyGesture(Document& document, Binding binding);
    ~PropertyGesture() override;

    const PropertyInfo& property() const { return *m_binding.property; }
    std::optional<DisplayValue> read() const;
    bool isOverridden() const;

    /// Connects the editor's signals to preview(), commit() and cancel().
    void follow(const ValueEditor* editor);

    void preview(const ValueChange& change);
    void commit();
    void cancel();

signals:
    void accepted();
    void refused(const QString& reason);
    void ended();

private:
    Document& m_document;
    Binding m_binding;
    std::unique_ptr<EditSession> m_session;
};

} // namespace chiaro
