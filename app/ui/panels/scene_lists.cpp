#include "app/ui/panels/scene_lists.h"

#include "app/ui/form/display_color.h"
#include "model/document/document.h"
#include "model/document/light_model.h"
#include "model/document/selection.h"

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
    auto* list = new ItemList(SceneLists::tr("Lights"), SceneLists::tr("No lights yet.\nAdd one with a button below."),
                              [&document](int row) {
                                  const Light& light = document.scene().lights.at(row);
                                  return ItemList::Decoration{iconName(light.type), displayColor(light.color)};
                              });
    list->setObjectName("lightList");
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setModel(&document.lightModel());
    list->setSelectionModel(&document.selection().itemSelection());
    return list;
}

} // namespace chiaro
