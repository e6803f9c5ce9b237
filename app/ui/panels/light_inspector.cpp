#include "app/ui/panels/light_inspector.h"

#include "app/ui/form/light_bindings.h"
#include "app/ui/panels/falloff_plot.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"
#include "model/lights/light_mix.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace chiaro {
namespace {

constexpr auto brightnessUnitKey = "inspector/brightnessUnit";

Binding onlyWhile(Binding binding, const std::function<bool()>& condition)
{
    binding.read = [condition, read = binding.read](const Scene& scene) {
        return condition() ? read(scene) : std::nullopt;
    };
    return binding;
}

} // namespace

LightInspector::LightInspector(Document& document)
    : PropertyForm(document, {}), m_document(document), m_rows(std::make_shared<std::vector<int>>()),
      m_count(theme::label({}, "heading")), m_note(theme::label({}, "note")), m_plot(new FalloffPlot)
{
    const auto sectionOf = [this](QStringView key) { addSection(bound(key).property->section); };
    addIdentityRows();
    sectionOf(u"color");
    addRows({u"color", u"kelvin"});
    addBrightnessRows();
    sectionOf(u"position");
    addRows({u"position", u"azimuth", u"elevation", u"direction"});
    sectionOf(u"edge");
    addRows({u"innerAngle", u"outerAngle", u"edge"});
    sectionOf(u"ambient");
    addRows({u"ambient", u"diffuse", u"specular"});
    sectionOf(u"range");
    addRows({u"falloff", u"halfDistance", u"range", u"constant", u"linear", u"quadratic"});
    addToSection(m_plot);
}

void LightInspector::showSelection()
{
    *m_rows = m_document.selection().lights();
    const std::vector<Light>& lights = m_document.scene().lights;
    const auto plotted = std::ranges::find_if(*m_rows, [&](int row) { return hasPosition(lights[row]); });
    if (plotted != m_rows->end())
        m_plot->showLight(lights[*plotted]);
    m_count->setText(tr("%L1 lights selected").arg(m_rows->size()));
    m_count->setVisible(m_rows->size() > 1);
    m_note->setText(mixNote());
    m_note->setVisible(!m_note->text().isEmpty());
    refresh();
}

Binding LightInspector::bound(QStringView key) const
{
    return bindLights(key, m_rows);
}

void LightInspector::addRows(std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys)
        addRow(bound(key));
}

void LightInspector::addIdentityRows()
{
    addSection({});
    // Several lights cannot share a name, so their count takes its place.
    m_count->setProperty("first", true);
    m_count->setFixedHeight(24);
    addToSection(m_count);
    addRow(onlyWhile(bound(u"name"), [this] { return m_rows->size() == 1; }));
    addRows({u"type", u"group"});
    addSharedRow({bound(u"enabled"), bound(u"solo"), bound(u"shadows")});
    m_note->setObjectName("mixNote");
    m_note->setWordWrap(true);
    addToSection(m_note);
}

void LightInspector::addBrightnessRows()
{
    const QStringList units{"intensity", "stops", "candela", "lumens"};
    const QString remembered = QSettings().value(brightnessUnitKey).toString();
    m_unit = units.contains(remembered) ? remembered : units.front();
    auto* menu = new QMenu(this);
    auto* choices = new QActionGroup(menu);
    for (const QString& unit : units) {
        const Binding binding = bound(unit);
        const bool photometric = !binding.property->unit.isEmpty();
        QAction* action = menu->addAction(photometric ? tr("%1 (lux for a sun)").arg(binding.property->label)
                                                      : binding.property->label);
        action->setObjectName("unit." + unit);
        action->setCheckable(true);
        action->setChecked(unit == m_unit);
        choices->addAction(action);
        connect(action, &QAction::triggered, this, [this, unit] {
            m_unit = unit;
            QSettings().setValue(brightnessUnitKey, unit);
            showSelection();
        });
        addRow(onlyWhile(binding, [this, unit] { return m_unit == unit; }), menu);
    }
    addRow(onlyWhile(bound(u"lux"), [this] { return m_unit == u"candela" || m_unit == u"lumens"; }), menu);
}

/// Why the picture does not show what the light's own values say, if it does not.
QString LightInspector::mixNote() const
{
    if (m_rows->size() != 1)
        return {};
    const Light& light = m_document.scene().lights[m_rows->front()];
    const MixState state = m_document.mix().stateOf(light);
    if (state == MixState::OthersSolo)
        return tr("Dark while other lights are solo.");
    if (state == MixState::GroupOff)
        return tr("Dark while its group is off.");
    const LightGroup* group = m_document.mix().groupOf(light);
    if (group && (group->intensity != 1 || group->tint != glm::vec3(1)))
        return tr("Its group's master and tint apply on top.");
    return {};
}

} // namespace chiaro
