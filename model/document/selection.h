#pragma once

#include <QItemSelectionModel>
#include <QSet>

#include <optional>
#include <vector>

namespace chiaro {

class Document;

/// What the list, the inspector and the viewport all act on: some lights or one object, never both.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    /// For views of the document's LightModel.
    QItemSelectionModel& itemSelection() { return m_lights; }
    /// For views of the document's ObjectModel.
    QItemSelectionModel& objectSelection() { return m_objects; }

    /// Ascending rows of Scene::lights.
    std::vector<int> lights() const;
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
    QItemSelectionModel m_lights;
    QItemSelectionModel m_objects;
    QSet<QString> m_parts;
};

} // namespace chiaro
