#pragma once

#include "app/ui/form/binding.h"

#include <QObject>

#include <memory>

namespace chiaro {

class Document;
class EditSession;
class ValueEditor;

/// Turns previews of a bound property into one edit session, which ends as one undo step or as none.
class Gesture : public QObject {
    Q_OBJECT

public:
    Gesture(Document& document, Binding binding);
    ~Gesture() override;

    const PropertyInfo& property() const { return *m_binding.property; }
    std::optional<Reading> read() const;

    /// Takes the editor's gestures as its own.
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
