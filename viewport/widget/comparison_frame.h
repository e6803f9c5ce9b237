#pragma once

#include "model/scene/look.h"
#include "viewport/tools/stage.h"

#include <QFont>
#include <QRegion>

class QPainter;

namespace chiaro {

/// What marks the two sides of a comparison: their labels, and the divider or the wipe between them.
class ComparisonFrame {
public:
    struct Label {
        QString side;
        QString model;
        QRect place;

        bool operator==(const Label&) const = default;
    };

    ComparisonFrame() = default;
    ComparisonFrame(const Stage& stage, const Comparison& comparison, const QFont& font, bool wipeIsHot);

    /// Of the sides that have room for one.
    const std::vector<Label>& labels() const { return m_labels; }

    void paint(QPainter& painter) const;
    QRegion paintedRegion() const;

    bool operator==(const ComparisonFrame&) const = default;

private:
    void paintLabel(QPainter& painter, const Label& label) const;
    void paintWipe(QPainter& painter) const;

    QFont m_font;
    std::vector<Label> m_labels;
    QRectF m_divider;
    QRectF m_grip; ///< Empty without a wipe.
    bool m_wipeIsHot = false;
};

} // namespace chiaro
