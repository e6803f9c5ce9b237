#include "model/document/part_edits.h"

#include "model/document/document.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

struct PartText {
    Q_DECLARE_TR_FUNCTIONS(PartText)
};

} // namespace

QString toggleParts(Document& document, int row, const PartNames& parts, PartSwitch which)
{
    const Object& object = document.scene().objects.at(row);
    const bool on = !isSwitchedOn(object, parts, which);
    const QString title = parts.size() > 1  ? PartText::tr("%L1 parts").arg(parts.size())
                          : parts.isEmpty() ? object.name
                                            : *parts.begin();
    const QString step = which == &PartOverride::visible
                             ? (on ? PartText::tr("Show %1") : PartText::tr("Hide %1"))
                             : (on ? PartText::tr("Cast shadows from %1") : PartText::tr("Let light through %1"));
    document.edit(step.arg(title), [&](Scene& scene) { setSwitch(scene.objects[row], parts, which, on); });
    return step.arg(title);
}

void showAllParts(Document& document)
{
    document.edit(PartText::tr("Show All Parts"), [](Scene& scene) {
        for (Object& object : scene.objects)
            showAllParts(object);
    });
}

} // namespace chiaro
