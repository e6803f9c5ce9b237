#include "model/io/import/geometry_limits.h"

#include "model/base/limits.h"
#include "model/base/messages.h"
#include "model/scene/object.h"

namespace chiaro {

void checkTriangleCount(std::int64_t count)
{
    if (count > maxModelTriangles)
        throw Error(IoText::tr("a model can have %1 triangles, counting each instance, not %2")
                        .arg(maxModelTriangles)
                        .arg(count));
}

void checkReach(const Model& model, const Part& part)
{

    const Bounds bounds = model.meshes[part.mesh].bounds.transformed(part.transform);
    if (bounds.isEmpty() || !(bounds.farthestFrom(glm::vec3(0)) <= maxFileCoordinate))
        throw Error(IoText::tr("\"%1\" has coordinates beyond %2").arg(part.name, QString::number(maxFileCoordinate)));
}

QString pointsAndLinesWarning()
{
    return IoText::tr("Points and lines are left out: only surfaces can be lit");
}

QString infiniteTrianglesWarning()
{
    return IoText::tr("Triangles whose corners are not finite numbers are left out");
}

} // namespace chiaro
