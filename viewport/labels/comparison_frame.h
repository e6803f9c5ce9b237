#pragma once

#include "model/scene/scene.h"
#include "viewport/layout/view_state.h"

#include <QFont>
#include <QRegion>

class QPainter;

namespace chiaro {

/// A title for each of the layout's panes, which says how far a traced one has come. A real-time single view has none.
QStringList paneTitles(const Scene& scene, ViewLayout layout, const std::vector<TracedSamples>& traced = {});

/// What marks the sides of a comparison: their labels, and the dividers or the wipe between them.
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

    /// Of the sides that have room for one.
    const std::vector<Label>& labels() const { return m_labels; }

    /// For a picture that cannot be dragged.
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
    QRectF m_grip; ///< Empty without a wipe.
    bool m_wipeIsHot = false;
};

} // namespace chiaro
