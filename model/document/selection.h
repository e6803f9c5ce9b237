#pragma once

#include <QItemSelectionModel>
#include <QSet>

#include <optional>
#include <vector>

namespace chiaro {

class Document;
struct ListChange;

/// What the list, the inspector and the viewport all act on: some lights or one object, never both.
///
/// The lights are plain rows. QItemSelectionModel compares every old range with every new one, which takes seconds when
/// thousands of rows are scattered, as any run of a sorted table is.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    /// Ascending rows of Scene::lights.
    std::vector<int> lights() const { return m_lights; }
    bool hasLights() const { return !m_lights.empty(); }
    bool containsLight(int row) const;
    void selectLights(std::vector<int> rows);

    /// A row of Scene::objects.
    std::optional<int> object() const;
    /// The names of those of its parts that are singled out; none for the object as a whole.
    const QSet<QString>& parts() const { return m_parts; }
    void selectObject(std::optional<int> row, const QSet<QString>& parts = {});

    void clear();

signals:
    void changed();

private:
    void dropRemovedLights(const ListChange& change);
    void renumberLights(const ListChange& change);

    std::vector<int> m_lights;
    QItemSelectionModel m_objects;
    QSet<QString> m_parts;
};

} // namespace chiaro
