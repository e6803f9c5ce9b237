#include "viewport/tools/transform_handles.h"

#include "model/scene/orientation.h"
#include "viewport/tools/move_drags.h"
#include "viewport/tools/transform_drags.h"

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
                          return dragAcross(document, view, press, pivot);
                      });
    }

    void addRotateHandles()
    {
        for (int axis = 0; axis < 3; ++axis)
            addRing(HandleId(axis), worldAxis(axis), 0.85f, Ink(axis), tr("Rotate about %1").arg(axisName(axis)));
        addRing(HandleId::Middle, -m_sight, 1.02f, Ink::Selected, tr("Rotate in the picture"));
    }

    void addScaleHandles(int row)
    {
        const glm::mat3 axes = glm::mat3_cast(orientationOf(m_document.scene().objects[row]));
        for (int axis = 0; axis < 3; ++axis) {
            const Ray line{m_pivot, axes[axis]};
            const auto stalk = stalkAlong(line.direction);
            if (!stalk)
                continue;
            const QRectF tip(stalk->p2() - QPointF(4, 4), QSizeF(8, 8));
            m_handles.push_back({HandleId(axis),
                                 {shaftMark(*stalk, axis), {tip, MarkStyle::Solid, Ink(axis)}},
                                 tr("Scale along %1").arg(axisName(axis)),
                                 [&document = m_document, view = m_view, row, axis, line](QPointF press) {
                                     return dragStretch(document, view, press, row, axis, line);
                                 }});
        }
        addMiddle(tr("Scale evenly"),
                  [&document = m_document, row](QPointF press) { return dragResize(document, press, row); });
    }

private:
    static constexpr float pixelSize = 84;

    static glm::vec3 worldAxis(int axis) { return glm::mat3(1)[axis]; }
    static QChar axisName(int axis) { return QLatin1Char("XYZ"[axis]); }

    static Mark shaftMark(const QLineF& stalk, int axis)
    {
        return {QPolygonF({stalk.p1(), stalk.p2()}), MarkStyle::Handle, Ink(axis)};
    }

    /// `offset` is in gizmo sizes.
    QPointF pixelAt(const glm::vec3& offset) const
    {
        return m_view.pixelOf(m_pivot + m_size * offset).value_or(m_view.center());
    }

    /// It starts clear of the icon in the middle and is long enough to take hold of. None for an axis seen end on,
    /// where a pixel would be a long way.
    std::optional<QLineF> stalkAlong(const glm::vec3& direction) const
    {
        const QLineF whole(pixelAt({}), pixelAt(direction));
        if (whole.length() < 0.14 * pixelSize)
            return std::nullopt;
        return QLineF(whole.pointAt(16 / whole.length()), whole.pointAt(std::max(1.0, 40 / whole.length())));
    }

    void addArrow(int axis)
    {
        const Ray line{m_pivot, worldAxis(axis)};
        const auto stalk = stalkAlong(line.direction);
        if (!stalk)
            return;
        const auto fromEnd = [&](double length, double turn) {
            return stalk->p2() + QLineF::fromPolar(length, stalk->angle() + turn).p2();
        };
        const Mark head{QPolygonF({fromEnd(4.5, 90), fromEnd(13, 0), fromEnd(4.5, -90)}), MarkStyle::Solid, Ink(axis)};
        const MoveConstraint alongLine = [line](const Ray& ray) {
            const auto distance = distanceAlong(line, ray);
            return distance ? std::optional(line.at(*distance)) : std::nullopt;
        };
        m_handles.push_back({HandleId(axis),
                             {shaftMark(*stalk, axis), head},
                             tr("Move along %1").arg(axisName(axis)),
                             moveGrab(glm::bvec3(line.direction), alongLine)});
    }

    void addPlane(int axis)
    {
        const glm::vec3 normal = worldAxis(axis);
        if (std::abs(m_sight[axis]) < 0.2f)
            return;
        const int first = axis == 0 ? 1 : 0;
        const int second = axis == 2 ? 1 : 2;
        Mark square{{}, MarkStyle::Veil, Ink(axis)};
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
                             moveGrab(glm::bvec3(1.0f - normal), inPlane)});
    }

    Grab moveGrab(const glm::bvec3& free, const MoveConstraint& constraint) const
    {
        return [&document = m_document, view = m_view, pivot = m_pivot, free, constraint](QPointF press) {
            return dragSelection(document, view, press, pivot, free, constraint);
        };
    }

    void addMiddle(const QString& caption, const Grab& grab)
    {
        m_handles.push_back({HandleId::Middle, {discMark(pixelAt({}), 8, MarkStyle::Veil)}, caption, grab});
    }

    /// Only the near half of a tilted ring shows, so that the three do not tangle.
    void addRing(HandleId id, const glm::vec3& axis, float radius, Ink ink, const QString& caption)
    {
        const Ring ring{{m_pivot, axis}, radius * m_size};
        const auto isFar = [&](const glm::vec3& point) {
            return glm::dot(point - m_pivot, m_sight) > 0.15f * ring.radius;
        };
        std::vector<glm::vec3> points = circlePoints(m_pivot, axis, ring.radius);
        std::rotate(points.begin(), std::ranges::find_if(points, isFar), points.end());
        std::erase_if(points, isFar);
        Marks marks;
        addLine(marks, m_view, points, id == HandleId::Middle ? MarkStyle::Guide : MarkStyle::Handle, ink);
        m_handles.push_back({id, marks, caption, [&document = m_document, view = m_view, ring](QPointF press) {
                                 return dragTurn(document, view, press, ring);
                             }});
    }

    Handles& m_handles;
    Document& m_document;
    const Projector& m_view;
    glm::vec3 m_pivot;
    glm::vec3 m_sight;
    float m_size; ///< In metres.
};

} // namespace

void addTransformHandles(Handles& handles, ToolMode mode, Document& document, const Subject& subject,
                         const Projector& view)
{
    const Scene& scene = document.scene();
    std::optional<glm::vec3> pivot = subject.pivot(scene);
    // Suns turn about the middle of the picture, as their icons do.
    if (!pivot && !subject.lights.empty() && mode == ToolMode::Rotate)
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
}

} // namespace chiaro
