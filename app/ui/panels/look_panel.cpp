#include "app/ui/panels/look_panel.h"

#include "app/ui/form/property_form.h"
#include "model/document/document.h"

namespace chiaro {

QWidget* makeLookPanel(Document& document)
{
    auto* form = new PropertyForm(document, bindTable<Look>(theOnly(&Scene::look)));
    onLookChange(document, form, [form] { form->refresh(); });
    return scrolling(form);
}

} // namespace chiaro
