#pragma once

#include "model/document/document.h"

#include <QAbstractTableModel>

namespace chiaro {

/// An item model over one of the scene's lists. It stores no copy, and turns the document's changes into its signals.
class SceneListModel : public QAbstractTableModel {
    Q_OBJECT

signals:
    /// Why setData() returned false.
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
