#include "app/ui/panels/scene_lists.h"

#include "app/ui/form/display_color.h"
#include "app/ui/panels/light_picker.h"
#include "model/document/document.h"
#include "model/document/light_model.h"
#include "model/document/selection.h"
#include "model/lights/light_mix.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

struct SceneLists {
    Q_DECLARE_TR_FUNCTIONS(SceneLists)
};

} // namespace

QString iconName(LightType type)
{
    return "light-" + findProperty<Light>(u"type")->choices.at(std::size_t(type)).key;
}

QString iconName(Shape shape)
{
    return findProperty<Object>(u"shape")->choices.at(std::size_t(shape)).key;
}

ItemList* makeLightList(Document& document)
{
    auto* list = new ItemList(
        SceneLists::tr("Lights"), SceneLists::tr("No lights yet.\nAdd one with a button below."), [&document](int row) {
            const Light& light = document.scene().lights.at(row);
            return ItemList::Decoration{iconName(light.type), displayColor(document.mix().colorOf(light)),
                                        document.selection().containsLight(row), !document.mix().shines(light),
                                        light.solo};
        });
    list->setObjectName("lightList");
    list->setModel(&document.lightModel());
    new LightPicker(*list, document.selection(), [list](QPoint position) {
        return list->isSwitchAt(position) ? LightPicker::Press::Nothing : LightPicker::Press::Picks;
    });
    // Groups and solo change the look of rows whose own lights stay as they were.
    QObject::connect(&document, &Document::changed, list,
                     [list, &document, wasSolo = true](const SceneChange& change) mutable {
                         const bool solo = document.mix().soloCount() > 0;
                         if (std::exchange(wasSolo, solo) || solo || change.groups.any())
                             list->viewport()->update();
                     });
    return list;
}

} // namespace chiaro
