#pragma once

#include "model/document/document.h"

#include <QAbstractTableModel>

namespace chiaro {

/// The base of the item models over one of the scene's lists. It stores no copy of the list, and turns the document's
/// changes into item model signals.
class SceneListModel : public QAbstractTableModel {
    Q_OBJECT

signals:
    /// Says why setData() returned false.
    void refused(const QString& reason);

protected:
    SceneListModel(Document& document, ListChange SceneChange::*list);

    const Scene& scene() const { return m_document.scene(); }
    bool tryEdit(const QString& text, const SceneEdit& edit);

private:
    void beginChange(const ListChange& change);
    void endChange(const ListChange& change);

    Document& m_document;
};

} // namespace chiaro
