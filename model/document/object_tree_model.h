#pragma once

#include "model/scene/parts.h"

#include <QAbstractItemModel>

namespace chiaro {

class Document;
struct SceneChange;

/// A tree of the document's objects. The children of each object are its named parts that pass the filter.
class ObjectTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit ObjectTreeModel(Document& document, QObject* parent = nullptr);

    /// A part passes if its name or the name of one of its materials contains `text`, ignoring case.
    void setFilter(const QString& text);
    /// Whether the object's own name or one of its parts passes the filter.
    bool passesFilter(int objectRow) const;

    static int objectRow(const QModelIndex& index);
    const Object& objectAt(const QModelIndex& index) const { return m_branches.at(objectRow(index)).object; }
    /// Returns null for an object's own row.
    const NamedPart* partAt(const QModelIndex& index) const;
    /// The switches set on that row itself. For a part, the switches of its object are not taken into account.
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
        Object object; ///< This copy is compared with the scene to find out what an edit changed.
        std::shared_ptr<const std::vector<NamedPart>> parts;
    };

    void rebuild();
    void follow(const SceneChange& change);

    Document& m_document;
    QString m_filter;
    std::vector<Branch> m_branches;
};

} // namespace chiaro
