#include "app/ui/panels/look_panel.h"

#include "app/ui/form/property_form.h"
#include "model/document/document.h"

#include <algorithm>

namespace chiaro {

QWidget* makeLookPanel(Document& document)
{
    std::vector<Binding> bindings = bindTable<Look>(theOnly(&Scene::look));
    std::ranges::move(bindTable<Comparison>(theOnly(&Scene::comparison)), std::back_inserter(bindings));
    auto* form = new PropertyForm(document, bindings);
    onLookChange(document, form, [form] { form->refresh(); });
    return scrolling(form);
}

} // namespace chiaro
