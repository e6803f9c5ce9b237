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
/// The lights are kept as plain rows because QItemSelectionModel compares every old range with every new one. That
/// takes seconds for thousands of scattered rows, and any block of a sorted table is scattered in the scene.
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
    /// The names of the object's selected parts. It is empty when the object is selected as a whole.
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
