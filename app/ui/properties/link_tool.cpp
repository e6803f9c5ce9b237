#include "app/ui/properties/link_tool.h"

#include "app/ui/shell/observers.h"
#include "app/ui/shell/window_shell.h"
#include "viewport/tools/selecting.h"
#include "viewport/widget/viewport.h"

#include <algorithm>

namespace chiaro {

LinkTool::LinkTool(WindowShell& shell, Document& document, Viewport& viewport)
    : m_shell(shell), m_document(document), m_viewport(viewport),
      m_clicks(viewport, Qt::ShiftModifier,
               [this](const QMouseEvent& click) { m_shell.run(tr("Link Light"), [&] { toggleAt(click); }); })
{
    pickOnly = shell.makeToggle({"tool.linkOnly", tr("Shine Onl&y On"), Qt::Key_O,
                                 tr("Click the parts that the selected lights should shine on, and on nothing else.")},
                                [this](bool on) { pickFor(on ? &Light::only : nullptr); });
    pickExcept = shell.makeToggle({"tool.linkExcept", tr("Ne&ver Shine On"), tr("Shift+O"),
                                   tr("Click the parts that the selected lights should not shine on.")},
                                  [this](bool on) { pickFor(on ? &Light::except : nullptr); });
    viewport.installEventFilter(this);
    connect(&document, &Document::wasReset, this, &LinkTool::stop);
    onSelectionChange(document, this, [this, &selection = document.selection()] {
        if (!selection.hasLights())
            stop();
        pickOnly->setEnabled(selection.hasLights());
        pickExcept->setEnabled(selection.hasLights());
    });
}

QString LinkTool::hint() const
{
    if (!m_list)
        return {};
    return (m_list == &Light::only ? tr("Click the only parts to shine on.")
                                   : tr("Click the parts to keep the light off.")) +
           ' ' + tr("Shift+click takes a whole object. Escape ends.");
}

bool LinkTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_list)
        return false;
    if (!isToolEscape(*event))
        return m_clicks.take(*event);
    stop();
    return true;
}

void LinkTool::pickFor(LinkList list)
{
    if (std::exchange(m_list, list) == list)
        return;
    m_clicks.forgetPress();
    pickOnly->setChecked(list == &Light::only);
    pickExcept->setChecked(list == &Light::except);
    if (list) {
        if (isPlacing(m_viewport.toolMode()))
            m_viewport.setToolMode(initialToolMode);
        m_viewport.setFocus();
    }
    emit pickingChanged(isPicking());
}

void LinkTool::toggleAt(const QMouseEvent& click)
{
    const std::optional<Hit> hit = m_viewport.surfaceAt(click.position());
    if (!hit)
        return;
    const Scene& scene = m_document.scene();
    const PartNames parts = click.modifiers() & Qt::ShiftModifier ? PartNames() : partAt(scene, *hit);
    const LightLink link{scene.objects[hit->object].id, parts.values().value(0)};
    const std::vector<int> rows = m_document.selection().lights();
    const bool adds =
        std::ranges::any_of(rows, [&](int row) { return !covers(scene.lights[row].*m_list, link.object, link.part); });
    const bool isOnly = m_list == &Light::only;
    const QString step = !adds ? tr("Remove Link to %1") : isOnly ? tr("Shine Only on %1") : tr("Never Shine on %1");
    const QString text = step.arg(linkLabel(scene, link));
    m_document.edit(text, [&](Scene& edited) {
        const Object& object = edited.objects[hit->object];
        for (const int row : rows) {
            setListed(edited.lights[row].*m_list, object, parts, adds);
            if (adds && isOnly) // The other list would overrule the click.
                setListed(edited.lights[row].except, object, parts, false);
        }
    });
    m_shell.showStatus(text);
}

} // namespace chiaro
