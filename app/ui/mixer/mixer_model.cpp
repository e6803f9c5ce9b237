#include "app/ui/mixer/mixer_model.h"

#include "app/ui/form/display_color.h"
#include "app/ui/mixer/column_order.h"
#include "model/document/light_model.h"
#include "model/lights/derived_properties.h"

#include <QCollator>
#include <QTextDocument>

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

bool hasAllWords(const Light& light, const QStringList& words)
{
    static const Property<Light>& type = *findProperty<Light>(u"type");
    return std::ranges::all_of(words, [&](const QString& word) {
        return light.name.contains(word, Qt::CaseInsensitive) || light.group.contains(word, Qt::CaseInsensitive) ||
               type.choices[std::size_t(light.type)].label.startsWith(word, Qt::CaseInsensitive);
    });
}

/// Colours sort by hue and then by strength, and vectors by X, then Y, then Z.
std::array<float, 3> numericSortKey(ValueKind kind, const Value& value)
{
    if (const auto* vector = std::get_if<glm::vec3>(&value))
        return kind == ValueKind::Color ? std::array{displayColor(*vector).hsvHueF(), maxComponent(*vector), 0.0f}
                                        : std::array{vector->x, vector->y, vector->z};
    if (const auto* toggle = std::get_if<bool>(&value))
        return {*toggle ? 0.0f : 1.0f};
    return {std::get<float>(value)};
}

/// Works out each key once. Lights that have no such value go last in either order.
template <typename KeyOf>
void sortLightRows(std::vector<int>& rows, const Scene& scene, const Property<Light>& property, Qt::SortOrder order,
                   const KeyOf& keyOf)
{
    std::vector<std::pair<decltype(keyOf(Value())), int>> keyed;
    std::vector<int> blank;
    for (const int row : rows) {
        const Value value = property.appliesTo(scene.lights[row]) ? property.get(scene.lights[row]) : Value();
        if (value == Value() || value == Value(QString()))
            blank.push_back(row);
        else
            keyed.emplace_back(keyOf(value), row);
    }
    std::ranges::stable_sort(keyed, [order](const auto& one, const auto& other) {
        return order == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    std::ranges::copy(blank,
                      std::ranges::transform(keyed, rows.begin(), [](const auto& each) { return each.second; }).out);
}

} // namespace

MixerModel::MixerModel(Document& document, QObject* parent) : QAbstractProxyModel(parent), m_document(document)
{
    for (const Property<Light>* property : columns())
        m_sourceColumns.push_back(LightModel::columnOf(property->key));
    QAbstractProxyModel::setSourceModel(&document.lightModel());
    connect(&document, &Document::aboutToReset, this, &MixerModel::beginResetModel);
    connect(&document, &Document::wasReset, this, &MixerModel::endReset);
    connect(&document, &Document::aboutToChange, this, [this](const SceneChange& change) {
        if (change.lights.changesLength())
            beginResetModel();
    });
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.lights.changesLength())
            endReset();
        else if (change.lights.any() && !m_rows.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    });
    // This is queued, since the undo step may come from a cell's editor, which is still open.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &MixerModel::rearrange, Qt::QueuedConnection);
}

const std::vector<const Property<Light>*>& MixerModel::columns()
{
    static const auto list = inColumnOrder(lightPropertiesInPanelOrder());
    return list;
}

void MixerModel::setIdle(bool idle)
{
    m_idle = idle;
    rearrange();
}

void MixerModel::setFilter(const QString& text)
{
    m_words = text.split(' ', Qt::SkipEmptyParts);
    rearrange();
}

void MixerModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    rearrange();
}

QModelIndex MixerModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column) : QModelIndex();
}

QModelIndex MixerModel::parent(const QModelIndex& /*child*/) const
{
    return {};
}

int MixerModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int MixerModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_sourceColumns.size());
}

QModelIndex MixerModel::mapToSource(const QModelIndex& index) const
{
    return index.isValid() ? sourceModel()->index(m_rows.at(index.row()), m_sourceColumns[index.column()])
                           : QModelIndex();
}

QModelIndex MixerModel::mapFromSource(const QModelIndex& index) const
{
    if (!index.isValid() || m_rows.empty())
        return {};
    return this->index(m_places.at(index.row()),
                       int(std::ranges::find(m_sourceColumns, index.column()) - m_sourceColumns.begin()));
}

QVariant MixerModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const QVariant text = sourceModel()->headerData(m_sourceColumns[section], orientation, role);
    return role == Qt::ToolTipRole ? Qt::convertFromPlainText(text.toString(), Qt::WhiteSpaceNormal) : text;
}

Qt::ItemFlags MixerModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::NoItemFlags;
}

std::vector<int> MixerModel::arrangedRows() const
{
    const Scene& scene = m_document.scene();
    std::vector<int> rows;
    for (int row = 0; !m_idle && row < std::ssize(scene.lights); ++row)
        if (hasAllWords(scene.lights[row], m_words))
            rows.push_back(row);
    if (m_sortColumn < 0)
        return rows;
    const Property<Light>& property = *columns().at(m_sortColumn);
    const bool isFile = property.kind == ValueKind::File;
    if (property.kind != ValueKind::Text && property.kind != ValueKind::Choice && !isFile) {
        sortLightRows(rows, scene, property, m_sortOrder,
                      [&](const Value& value) { return numericSortKey(property.kind, value); });
        return rows;
    }
    // Numeric mode puts "Lamp 2" before "Lamp 10". The C locale cannot sort that way.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    sortLightRows(rows, scene, property, m_sortOrder,
                  [&](const Value& value) { return collator.sortKey(valueText(value).section('/', isFile ? -1 : 0)); });
    return rows;
}

void MixerModel::rearrange()
{
    std::vector<int> rows = arrangedRows();
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        takeRows(std::move(rows));
        endResetModel();
    } else if (rows != m_rows) {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const std::vector<int> before = m_rows;
        takeRows(std::move(rows));
        const QModelIndexList held = persistentIndexList();
        QModelIndexList moved;
        for (const QModelIndex& each : held)
            moved << index(m_places[before[each.row()]], each.column());
        changePersistentIndexList(held, moved);
        emit layoutChanged({}, VerticalSortHint);
    }
}

void MixerModel::takeRows(std::vector<int> rows)
{
    m_rows = std::move(rows);
    m_places.assign(m_idle ? 0 : m_document.scene().lights.size(), -1);
    for (int place = 0; place < std::ssize(m_rows); ++place)
        m_places[m_rows[place]] = place;
}

void MixerModel::endReset()
{
    takeRows(arrangedRows());
    endResetModel();
}

} // namespace chiaro
