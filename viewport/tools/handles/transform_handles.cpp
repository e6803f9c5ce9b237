#include "viewport/tools/handles/transform_handles.h"

#include "model/scene/orientation.h"
#include "viewport/tools/handles/move_drags.h"
#include "viewport/tools/handles/transform_drags.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>

namespace chiaro {
namespace {

/// Builds the handles round one pivot.
class Gizmo {
    Q_DECLARE_TR_FUNCTIONS(Gizmo)

public:
    Gizmo(Handles& handles, Document& document, const Projector& view, const glm::vec3& pivot)
        : m_handles(handles), m_document(document), m_view(view), m_pivot(pivot),
          m_sight(glm::normalize(pivot - view.camera().position)), m_size(pixelSize * view.metresPerPixel(pivot))
    {
    }

    void addMoveHandles(bool withMiddle)
    {
        for (int axis = 0; axis < 3; ++axis) {
            addArrow(axis);
            addPlane(axis);
        }
        if (withMiddle)
            addMiddle(tr("Move across the picture"),
                      [&document = m_document, view = m_view, pivot = m_pivot](QPointF press) {
                          return dragInScreenPlane(document, view, press, pivot);
                      });
    }

    void addRotateHandles()
    {
        for (int axis = 0; axis < 3; ++axis)
            addRing(HandleId(axis), worldAxis(axis), 0.85f, ColorRole(axis), tr("Rotate about %1").arg(axisName(axis)));
        addRing(HandleId::Middle, -m_sight, 1.02f, ColorRole::Selected, tr("Rotate in the picture"));
    }

    void addScaleHandles(int row)
    {
        const glm::mat3 axes = glm::mat3_cast(orientationOf(m_document.scene().objects[row]));
        for (int axis = 0; axis < 3; ++axis) {
            const Ray line{m_pivot, axes[axis]};
            const auto shaft = shaftAlong(line.direction);
            if (!shaft)
                continue;
            const QRectF tip(shaft->p2() - QPointF(4, 4), QSizeF(8, 8));
            m_handles.push_back({HandleId(axis),
                                 {shaftShape(*shaft, axis), {tip, ShapeStyle::Solid, ColorRole(axis)}},
                                 tr("Scale along %1").arg(axisName(axis)),
                                 [&document = m_document, view = m_view, row, axis, line](QPointF press) {
                                     return dragAxisScale(document, view, press, row, axis, line);
                                 }});
        }
        addMiddle(tr("Scale evenly"),
                  [&document = m_document, row](QPointF press) { return dragUniformScale(document, press, row); });
    }

    void addLightScaleHandle()
    {
        m_handles.push_back({HandleId::Middle,
                             {discShape(pixelAt({}), pixelSize, ShapeStyle::Handle)},
                             tr("Scale evenly"),
                             [&document = m_document, center = pixelAt({})](QPointF press) {
                                 return dragLightScale(document, press, center);
                             }});
    }

private:
    static constexpr float pixelSize = 84;

    static glm::vec3 worldAxis(int axis) { return glm::mat3(1)[axis]; }
    static QChar axisName(int axis) { return QLatin1Char("XYZ"[axis]); }

    static OverlayShape shaftShape(const QLineF& shaft, int axis)
    {
        return {QPolygonF({shaft.p1(), shaft.p2()}), ShapeStyle::Handle, ColorRole(axis)};
    }

    /// `offset` is from the pivot, in units of the gizmo's size.
    QPointF pixelAt(const glm::vec3& offset) const
    {
        return m_view.pixelOf(m_pivot + m_size * offset).value_or(m_view.center());
    }

    /// The line of an axis handle on screen. It starts clear of the icon in the middle and is long enough to grab. An
    /// axis that is seen end on has none, since one pixel would be a long distance along it.
    std::optional<QLineF> shaftAlong(const glm::vec3& direction) const
    {
        const QLineF whole(pixelAt({}), pixelAt(direction));
        if (whole.length() < 0.14 * pixelSize)
            return std::nullopt;
        return QLineF(whole.pointAt(16 / whole.length()), whole.pointAt(std::max(1.0, 40 / whole.length())));
    }

    void addArrow(int axis)
    {
        const Ray line{m_pivot, worldAxis(axis)};
        const auto shaft = shaftAlong(line.direction);
        if (!shaft)
            return;
        const auto fromEnd = [&](double length, double turn) {
            return shaft->p2() + QLineF::fromPolar(length, shaft->angle() + turn).p2();
        };
        const OverlayShape head{QPolygonF({fromEnd(4.5, 90), fromEnd(13, 0), fromEnd(4.5, -90)}), ShapeStyle::Solid,
                                ColorRole(axis)};
        const MoveConstraint alongLine = [line](const Ray& ray) {
            const auto distance = distanceAlong(line, ray);
            return distance ? std::optional(line.at(*distance)) : std::nullopt;
        };
        m_handles.push_back({HandleId(axis),
                             {shaftShape(*shaft, axis), head},
                             tr("Move along %1").arg(axisName(axis)),
                             moveDragFactory(glm::bvec3(line.direction), alongLine)});
    }

    void addPlane(int axis)
    {
        const glm::vec3 normal = worldAxis(axis);
        if (std::abs(m_sight[axis]) < 0.2f)
            return;
        const int first = axis == 0 ? 1 : 0;
        const int second = axis == 2 ? 1 : 2;
        OverlayShape square{{}, ShapeStyle::Translucent, ColorRole(axis)};
        for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}, {0, 0}}) {
            const glm::vec2 at = 0.32f + 0.22f * corner;
            square.points.append(pixelAt(at.x * worldAxis(first) + at.y * worldAxis(second)));
        }
        const MoveConstraint inPlane = [pivot = m_pivot, normal](const Ray& ray) {
            return pointOnPlane(ray, pivot, normal);
        };
        m_handles.push_back({HandleId(int(HandleId::PlaneX) + axis),
                             {square},
                             tr("Move along %1 and %2").arg(axisName(first), axisName(second)),
                             moveDragFactory(glm::bvec3(1.0f - normal), inPlane)});
    }

    DragFactory moveDragFactory(const glm::bvec3& free, const MoveConstraint& constraint) const
    {
        return [&document = m_document, view = m_view, pivot = m_pivot, free, constraint](QPointF press) {
            return dragSelection(document, view, press, pivot, free, constraint);
        };
    }

    void addMiddle(const QString& caption, const DragFactory& startDrag)
    {
        m_handles.push_back(
            {HandleId::Middle, {discShape(pixelAt({}), 8, ShapeStyle::Translucent)}, caption, startDrag});
    }

    /// Only the near half of a tilted ring is drawn, so that the three rings are easy to tell apart.
    void addRing(HandleId id, const glm::vec3& axis, float radius, ColorRole colorRole, const QString& caption)
    {
        const Ring ring{{m_pivot, axis}, radius * m_size};
        const auto isFar = [&](const glm::vec3& point) {
            return glm::dot(point - m_pivot, m_sight) > 0.15f * ring.radius;
        };
        std::vector<glm::vec3> points = circlePoints(m_pivot, axis, ring.radius);
        std::rotate(points.begin(), std::ranges::find_if(points, isFar), points.end());
        std::erase_if(points, isFar);
        OverlayShapes shapes;
        addLine(shapes, m_view, points, id == HandleId::Middle ? ShapeStyle::Guide : ShapeStyle::Handle, colorRole);
        m_handles.push_back({id, shapes, caption, [&document = m_document, view = m_view, ring](QPointF press) {
                                 return dragRotate(document, view, press, ring);
                             }});
    }

    Handles& m_handles;
    Document& m_document;
    const Projector& m_view;
    glm::vec3 m_pivot;
    glm::vec3 m_sight;
    float m_size; ///< This is in metres.
};

} // namespace

void addTransformHandles(Handles& handles, ToolMode mode, Document& document, const SelectedItems& subject,
                         const Projector& view)
{
    const Scene& scene = document.scene();
    std::optional<glm::vec3> pivot = subject.pivot(scene);
    const auto anyLight = [&](const auto& test) {
        return std::ranges::any_of(subject.lights, [&](int row) { return test(scene.lights[row]); });
    };
    // Suns turn about the middle of the picture, as their icons do.
    if (!pivot && mode == ToolMode::Rotate && anyLight(isSun))
        pivot = view.camera().target;
    const auto pixel = pivot ? view.pixelOf(*pivot) : std::nullopt;
    if (!pivot || !pixel || !QRectF(QPointF(), view.size()).adjusted(-100, -100, 100, 100).contains(*pixel))
        return;

    Gizmo gizmo(handles, document, view, *pivot);
    const bool isOneLight = subject.lights.size() == 1;
    if (mode == ToolMode::Move)
        gizmo.addMoveHandles(!isOneLight);
    else if (mode == ToolMode::Rotate && (!isOneLight || hasDirection(scene.lights[subject.lights.front()])))
        gizmo.addRotateHandles();
    else if (mode == ToolMode::Scale && subject.object)
        gizmo.addScaleHandles(*subject.object);
    else if (mode == ToolMode::Scale &&
             anyLight([](const Light& light) { return hasPosition(light) && hasSize(light); }))
        gizmo.addLightScaleHandle();
}

} // namespace chiaro
