#include "app/ui/properties/light_inspector.h"

#include "app/ui/lights/light_bindings.h"
#include "app/ui/lights/light_file_edits.h"
#include "app/ui/properties/falloff_plot.h"
#include "app/ui/properties/light_thumbnail.h"
#include "app/ui/properties/link_list.h"
#include "app/ui/properties/link_tool.h"
#include "app/ui/properties/profile_plot.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"
#include "model/lights/derived_properties.h"
#include "model/lights/light_mix.h"
#include "model/scene/scene_assets.h"

#include <QActionGroup>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace chiaro {
namespace {

constexpr auto brightnessUnitKey = "inspector/brightnessUnit";

constexpr std::size_t maxTogglesOnLine = 3; // A fourth would widen the panel.

bool isBrightness(const PropertyInfo& property)
{
    return property.role == PropertyRole::Brightness || property.role == PropertyRole::SunBrightness;
}

bool isPhotometric(const PropertyInfo& brightness)
{
    return !brightness.unit.isEmpty();
}

bool canShareLine(const Property<Light>& one, const Property<Light>& other)
{
    return one.kind == ValueKind::Toggle && other.kind == ValueKind::Toggle && one.section == other.section;
}

/// The first of those lights that have the file, if they all have the same one and it has been read. Otherwise null.
const Light* lightWithCommonFile(const Scene& scene, const std::vector<int>& rows, AssetKind kind)
{
    const auto file = lightFileField(kind).asset;
    const Light* first = nullptr;
    for (const int row : rows) {
        const Light& light = scene.lights[row];
        if (!lightFileField(kind).isUsed(light))
            continue;
        if (!(light.*file).loaded || (first && (light.*file).path != (first->*file).path))
            return nullptr;
        first = first ? first : &light;
    }
    return first;
}

} // namespace

LightInspector::LightInspector(Document& document, const LinkTool& links)
    : PropertyForm(document, {}), m_document(document), m_rows(std::make_shared<std::vector<int>>()),
      m_environments(std::make_shared<std::vector<int>>()), m_count(theme::label({}, "heading")),
      m_note(theme::label({}, "note")), m_plot(new FalloffPlot), m_profile(new ProfilePlot),
      m_gobo(new LightThumbnail("gobo", tr("Gobo preview"))),
      m_image(new LightThumbnail("image", tr("Image preview"))), m_links{new LinkListView(document, &Light::only,
                                                                                          links.pickOnly),
                                                                         new LinkListView(document, &Light::except,
                                                                                          links.pickExcept)}
{
    // Several lights cannot share a name, so their count takes the place of the name's row.
    m_count->setProperty("first", true);
    m_count->setFixedHeight(24);
    m_note->setObjectName("mixNote");
    m_note->setWordWrap(true);

    addToSection({}, m_count);
    addRowsFromTables();
    addToSection({}, m_note);
    addToSection(findProperty<Light>(u"range")->section, m_plot);
    for (LinkListView* list : m_links) {
        addToSection(tr("Links"), list);
        alignCaption(list->caption);
    }
    const int toEditors = m_links.front()->caption->minimumWidth() + layout()->spacing();
    for (LightThumbnail* thumbnail : {m_gobo, m_image})
        thumbnail->setContentsMargins(toEditors, 0, 0, 0);
}

void LightInspector::showSelection()
{
    *m_rows = m_document.selection().lights();
    const std::vector<Light>& lights = m_document.scene().lights;
    const auto plotted = std::ranges::find_if(*m_rows, [&](int row) { return hasPosition(lights[row]); });
    if (plotted != m_rows->end())
        m_plot->showLight(lights[*plotted]);
    *m_environments = *m_rows;
    std::erase_if(*m_environments, [&](int row) { return !isEnvironment(lights[row]); });
    showPreviews();
    for (LinkListView* list : m_links)
        list->showLights(*m_rows);
    m_count->setText(tr("%L1 lights selected").arg(m_rows->size()));
    m_count->setVisible(m_rows->size() > 1);
    m_note->setText(mixNote());
    m_note->setVisible(!m_note->text().isEmpty());
    refresh();
}

void LightInspector::addRowsFromTables()
{
    const auto& all = lightPropertiesInPanelOrder();
    for (auto next = all.begin(); next != all.end();) {
        const Property<Light>& property = **next++;
        const Binding binding = bindLights(property, m_rows);
        if (property.role == PropertyRole::Name) {
            addRow(onlyWhile(binding, [this] { return m_rows->size() == 1; }));
        } else if (isBrightness(property)) {
            if (!m_unit)
                addBrightnessRows();
        } else if (next != all.end() && canShareLine(property, **next)) {
            std::vector line{binding};
            while (line.size() < maxTogglesOnLine && next != all.end() && canShareLine(property, **next))
                line.push_back(bindLights(**next++, m_rows));
            addSharedRow(line);
        } else {
            addRow(binding);
            if (QWidget* preview = previewOf(property.assetKind))
                addToSection(property.section, preview);
        }
    }
}

QWidget* LightInspector::previewOf(AssetKind kind) const
{
    switch (kind) {
    case AssetKind::Profile:
        return m_profile;
    case AssetKind::Gobo:
        return m_gobo;
    case AssetKind::Environment:
        return m_image;
    case AssetKind::Model:
        break;
    }
    return nullptr;
}

void LightInspector::showPreviews()
{
    const Scene& scene = m_document.scene();
    const Light* profiled = lightWithCommonFile(scene, *m_rows, AssetKind::Profile);
    m_profile->showProfile(profiled ? std::static_pointer_cast<const Profile>(profiled->profile.loaded) : nullptr);
    m_gobo->showGobo(lightWithCommonFile(scene, *m_rows, AssetKind::Gobo));
    m_image->showEnvironment(lightWithCommonFile(scene, *m_rows, AssetKind::Environment), scene);
}

/// Adds a row for each unit of brightness. Only the chosen one shows, and its caption opens a menu of the others.
void LightInspector::addBrightnessRows()
{
    const QString remembered = QSettings().value(brightnessUnitKey).toString();
    auto* menu = new QMenu(this);
    auto* units = new QActionGroup(menu);
    for (const Property<Light>* unit : lightPropertiesInPanelOrder()) {
        if (unit->role == PropertyRole::SunBrightness)
            addRow(onlyWhile(bindLights(*unit, m_rows), [this] { return isPhotometric(*m_unit); }), menu);
        if (unit->role != PropertyRole::Brightness)
            continue;
        QAction* action = units->addAction(
            menu->addAction(isPhotometric(*unit) ? tr("%1 (lux for a sun)").arg(unit->label) : unit->label));
        action->setObjectName("unit." + unit->key);
        action->setCheckable(true);
        if (!m_unit || unit->key == remembered) {
            m_unit = unit;
            action->setChecked(true);
        }
        connect(action, &QAction::triggered, this, [this, unit] {
            m_unit = unit;
            QSettings().setValue(brightnessUnitKey, unit->key);
            showSelection();
        });
        addRow(onlyWhile(bindLights(*unit, m_rows), [this, unit] { return m_unit == unit; }), menu);
    }
    // An environment has no photometric unit.
    const Binding multiplier = bindLights(*findProperty<Light>(u"intensity"), m_environments);
    addRow(onlyWhile(multiplier, [this] { return isPhotometric(*m_unit); }), menu);
}

/// Says how solo, its group, its links or a missing sun change what the light gives. It is empty if nothing does.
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
    if (isSky(light) && !followedSun(light, m_document.scene().lights))
        return tr("There is no directional light for this sky to follow.");
    const LightGroup* group = m_document.mix().groupOf(light);
    if (group && (group->intensity != 1 || group->tint != glm::vec3(1)))
        return tr("Its group's master and tint apply on top.");
    return hasLinks(light) ? tr("Its links limit what it shines on.") : QString();
}

} // namespace chiaro
