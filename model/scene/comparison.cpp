#include "model/scene/comparison.h"

#include "model/base/error.h"
#include "model/scene/names.h"
#include "model/scene/property.h"

#include <QCoreApplication>

#include <algorithm>

namespace chiaro {
namespace {

struct ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

const Variant& requireVariant(const Scene& scene, const QString& name, const QString& prefix = {})
{
    if (const auto found = std::ranges::find(scene.variants, name, &Variant::name); found != scene.variants.end())
        return *found;
    throw Error(prefix + ComparisonText::tr("no variant is named \"%1\"").arg(name));
}

void redirectSides(Comparison& comparison, const QString& from, const QString& to)
{
    for (ComparisonSide* side : {&comparison.a, &comparison.b})
        if (side->variant == from)
            side->variant = to;
}

template <typename Enum>
QString lookChoiceLabel(QStringView key, Enum value)
{
    return findProperty<Look>(key)->choices.at(std::size_t(value)).label;
}

} // namespace

Look lookOf(const Scene& scene, const ComparisonSide& side)
{
    Look look = scene.look;
    look.ambient = side.ambient;
    look.ambientFloor = side.ambientFloor.value_or(look.ambientFloor);
    look.shading = side.shading.value_or(look.shading);
    look.renderer = side.renderer.value_or(look.renderer);
    look.shadows = side.shadows.value_or(look.shadows);
    return look;
}

Scene sceneOf(const Scene& scene, const ComparisonSide& side)
{
    Scene shown = scene;
    shown.look = lookOf(scene, side);
    if (!side.variant.isEmpty())
        restoreVariant(shown, side.variant);
    return shown;
}

bool canSharePass(const Scene& a, const Scene& b)
{
    Look look = a.look;
    look.ambient = b.look.ambient;
    return !isPathTraced(look) && look == b.look && a.lights == b.lights && a.groups == b.groups &&
           a.objects == b.objects;
}

QString ambientLabel(AmbientModel model)
{
    return lookChoiceLabel(u"ambient", model);
}

QStringList sideTitles(const Scene& scene, std::span<const ComparisonSide> sides)
{
    QStringList titles;
    for (const ComparisonSide& side : sides) {
        const Look look = lookOf(scene, side);
        const auto differs = [&](auto member) {
            return std::ranges::any_of(
                sides, [&](const ComparisonSide& other) { return lookOf(scene, other).*member != look.*member; });
        };
        QStringList parts;
        if (!side.variant.isEmpty())
            parts << side.variant.simplified();
        parts << (isPathTraced(look) ? lookChoiceLabel(u"renderer", look.renderer) : ambientLabel(look.ambient));
        if (differs(&Look::ambientFloor) && !isPathTraced(look) && look.ambient != AmbientModel::Flat)
            parts << ComparisonText::tr("floor %L1").arg(look.ambientFloor, 0, 'g', 3);
        if (differs(&Look::shading))
            parts << lookChoiceLabel(u"shading", look.shading);
        if (differs(&Look::shadows))
            parts << (look.shadows ? ComparisonText::tr("shadows") : ComparisonText::tr("no shadows"));
        titles << parts.join(" · ");
    }
    return titles;
}

void restoreVariant(Scene& scene, const QString& name)
{
    const Lighting& lighting = *requireVariant(scene, name).lighting;
    scene.lights = lighting.lights;
    scene.groups = lighting.groups;
}

void renameVariant(Scene& scene, int row, const QString& name)
{
    if (name.trimmed().isEmpty())
        throw Error(ComparisonText::tr("A name must not be blank."));
    Variant& variant = scene.variants.at(row);
    const QString before = std::exchange(variant.name, {});
    variant.name = UniqueNames(scene.variants).claim(name.trimmed());
    redirectSides(scene.comparison, before, variant.name);
}

void removeVariant(Scene& scene, int row)
{
    redirectSides(scene.comparison, scene.variants.at(row).name, {});
    scene.variants.erase(scene.variants.begin() + row);
}

void requireKnownVariants(const Scene& scene)
{
    const auto& [a, b, unknown] = scene.comparison;
    if (!a.variant.isEmpty())
        requireVariant(scene, a.variant, "comparison.a.variant: ");
    if (!b.variant.isEmpty())
        requireVariant(scene, b.variant, "comparison.b.variant: ");
}

} // namespace chiaro
