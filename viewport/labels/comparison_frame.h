#pragma once

#include "model/scene/scene.h"
#include "viewport/layout/view_state.h"

#include <QFont>
#include <QRegion>

class QPainter;

namespace chiaro {

/// A title for each of the layout's panes, with the sample count of a path-traced one. A single real-time view has no
/// title.
QStringList paneTitles(const Scene& scene, ViewLayout layout, const std::vector<TracedSamples>& traced = {});

/// Lays out and paints the labels of a comparison's sides, and the dividers or the wipe between them.
class ComparisonFrame {
public:
    struct Label {
        QString side;
        QString title;
        QRect place;

        bool operator==(const Label&) const = default;
    };

    ComparisonFrame() = default;
    ComparisonFrame(const ViewState& viewState, const QStringList& titles, const QFont& font, bool wipeIsHot);

    /// Sides that have no room for a label are left out.
    const std::vector<Label>& labels() const { return m_labels; }

    /// Returns a copy without the wipe's grip, for a picture that cannot be dragged.
    ComparisonFrame withoutGrip() const;

    void paint(QPainter& painter) const;
    QRegion paintedRegion() const;

    bool operator==(const ComparisonFrame&) const = default;

private:
    QRect addLabel(const QString& side, const QString& title, const QRect& room);
    void paintLabel(QPainter& painter, const Label& label) const;
    void paintWipe(QPainter& painter) const;

    QFont m_font;
    std::vector<Label> m_labels;
    QList<QRectF> m_dividers;
    QRectF m_grip; ///< This is empty unless the layout is a wipe.
    bool m_wipeIsHot = false;
};

} // namespace chiaro
