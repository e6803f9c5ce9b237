#include "model/trace/probe_text.h"

#include "model/base/color_measures.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

struct ProbeText {
    Q_DECLARE_TR_FUNCTIONS(ProbeText)
};

/// The name of the model's part, or nothing where it would say no more than the object's name.
QString distinctPartName(const Scene& scene, PartRow row)
{
    const Object& object = scene.objects[row.object];
    const std::vector<Part>& parts = modelOf(object).parts;
    return parts.size() > 1 && parts[row.part].name != object.name ? parts[row.part].name : QString();
}

} // namespace

QString partTitle(const Scene& scene, PartRow row)
{
    const QString part = distinctPartName(scene, row);
    const QString& object = scene.objects[row.object].name;
    return part.isEmpty() ? object : ProbeText::tr("%1 › %2").arg(object, part);
}

QString unlitReasonText(const Scene& scene, const LightContribution& contribution)
{
    switch (contribution.unlitReason) {
    case UnlitReason::None:
        break;
    case UnlitReason::Off:
        return scene.lights[contribution.light].enabled ? ProbeText::tr("off, by its group or a solo")
                                                        : ProbeText::tr("off");
    case UnlitReason::NoSurface:
        return ProbeText::tr("no surface here");
    case UnlitReason::Dark:
        return ProbeText::tr("has no direct light");
    case UnlitReason::OutOfRange:
        return ProbeText::tr("out of range");
    case UnlitReason::OutsideCone:
        return ProbeText::tr("outside the cone");
    case UnlitReason::NotLinked:
        return scene.lights[contribution.light].only.isEmpty() ? ProbeText::tr("linked to leave this out")
                                                               : ProbeText::tr("linked to other things only");
    case UnlitReason::BehindLight:
        return ProbeText::tr("behind the light");
    case UnlitReason::OutsideProfile:
        return ProbeText::tr("its profile is dark this way");
    case UnlitReason::MaskedByGobo:
        return ProbeText::tr("masked by its gobo");
    case UnlitReason::FacingAway:
        return ProbeText::tr("facing away");
    case UnlitReason::Blocked:
        return ProbeText::tr("blocked by %1").arg(partTitle(scene, contribution.blocker));
    case UnlitReason::Absorbed:
        return ProbeText::tr("absorbed by the surface");
    }
    return {};
}

float fractionOf(const Probe& probe, const glm::vec3& part)
{
    const float whole = luminanceOf(probe.color);
    return whole > 0 ? luminanceOf(part) / whole : 0;
}

QString percentText(float fraction)
{
    if (fraction > 0 && fraction < 0.001f)
        return ProbeText::tr("<0.1%");
    return ProbeText::tr("%1%").arg(100 * fraction, 0, 'f', fraction > 0 && fraction < 0.0995f ? 1 : 0);
}

QString channelsText(const glm::vec3& color)
{
    return QString("%1, %2, %3").arg(color.r, 0, 'g', 3).arg(color.g, 0, 'g', 3).arg(color.b, 0, 'g', 3);
}

} // namespace chiaro
