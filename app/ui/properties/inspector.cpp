#include "app/ui/properties/inspector.h"

#include "app/ui/form/property_form.h"
#include "app/ui/properties/light_inspector.h"
#include "app/ui/properties/link_tool.h"
#include "app/ui/properties/object_inspector.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"

#include <QLabel>
#include <QScrollArea>

namespace chiaro {

Inspector::Inspector(Document& document, const LinkTool& links)
    : m_document(document), m_lightForm(new LightInspector(document, links)),
      m_objectForm(new ObjectInspector(document))
{
    QLabel* hint = theme::label(tr("Select a light or an object, in its list or in the picture."), "hint");
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(28);
    insertWidget(NothingPage, hint);
    insertWidget(LightsPage, inScrollArea(m_lightForm));
    insertWidget(ObjectPage, inScrollArea(m_objectForm));

    connect(&links, &LinkTool::pickingChanged, this, [this](bool picking) {
        if (picking)
            static_cast<QScrollArea*>(widget(LightsPage))->ensureVisible(0, m_lightForm->height());
    });
    connect(&document.selection(), &Selection::changed, this, &Inspector::refresh);
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.lights.any() || change.groups.any() || change.objects.any() || change.look)
            refresh();
    });
}

void Inspector::refresh()
{
    if (m_document.selection().hasLights()) {
        m_lightForm->showSelection();
        setCurrentIndex(LightsPage);
    } else if (m_document.selection().object()) {
        m_objectForm->showSelection();
        setCurrentIndex(ObjectPage);
    } else {
        setCurrentIndex(NothingPage);
    }
}

} // namespace chiaro
