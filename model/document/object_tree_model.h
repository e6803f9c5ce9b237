#pragma once

#include "model/scene/parts.h"

#include <QAbstractItemModel>

namespace chiaro {

class Document;
struct SceneChange;

/// The document's objects, in its order, and under each the named parts that pass the filter.
class ObjectTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit ObjectTreeModel(Document& document, QObject* parent = nullptr);

    /// A part passes if its name or one of its materials' names holds `text`, in any case.
    void setFilter(const QString& text);
    /// By its own name, or by a part.
    bool passesFilter(int objectRow) const;

    static int objectRow(const QModelIndex& index);
    const Object& objectAt(const QModelIndex& index) const { return m_branches.at(objectRow(index)).object; }
    /// Null for an object's own row.
    const NamedPart* partAt(const QModelIndex& index) const;
    /// As it is set on that row, whatever the object above it says.
    PartOverride overrideAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& data, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Branch {
        Object object; ///< A copy, to tell what a change has changed.
        std::shared_ptr<const std::vector<NamedPart>> parts;
    };

    void rebuild();
    void follow(const SceneChange& change);

    Document& m_document;
    QString m_filter;
    std::vector<Branch> m_branches;
};

} // namespace chiaro
