#pragma once

#include <QRect>

#include <vector>

namespace chiaro {

enum class ViewLayout {
    Single,     ///< One picture with the scene's own look.
    SideBySide, ///< A on the left and B on the right, through one camera.
    Wipe,       ///< One picture: A left of the wipe and B right of it.
    Difference, ///< One picture of B, over which the window lays a map of how it differs from A.
    Grid,       ///< The three ambient models and the reference, in a 2 by 2 grid.
};

inline bool comparesAWithB(ViewLayout layout)
{
    return layout != ViewLayout::Single && layout != ViewLayout::Grid;
}

/// How the pictures are arranged on screen. Moving the wipe does not cause any new shading.
struct Presentation {
    ViewLayout layout = ViewLayout::Single;
    float wipe = 0.5f;    ///< The wipe's position, from 0 (all B) to 1 (all A).
    bool heatMap = false; ///< Whether to show how many lights are shaded at each pixel.

    bool operator==(const Presentation&) const = default;
};

/// How many samples per pixel the path-traced picture in a pane has, and will have. Both are 0 for a real-time pane.
struct TracedSamples {
    int done = 0;
    int wanted = 0;

    bool operator==(const TracedSamples&) const = default;
};

/// One side's place on a canvas.
struct Pane {
    QRect picture; ///< Where the camera's whole picture falls.
    QRect shown;   ///< The part of the picture that this side shows. It may be empty.
};

/// Returns one pane for the single view, four for the grid, and otherwise those of A and B. They are in the units of
/// `canvas`, from its top left.
inline std::vector<Pane> panes(const Presentation& presentation, QSize canvas)
{
    const QRect whole(QPoint(), canvas);
    switch (presentation.layout) {
    case ViewLayout::Single:
        break;
    case ViewLayout::SideBySide: {
        const QRect left(0, 0, canvas.width() / 2, canvas.height());
        const QRect right = left.translated(canvas.width() - left.width(), 0);
        return {{left, left}, {right, right}};
    }
    case ViewLayout::Wipe: {
        const int split = qRound(presentation.wipe * float(canvas.width()));
        return {{whole, QRect(0, 0, split, canvas.height())}, {whole, whole.adjusted(split, 0, 0, 0)}};
    }
    case ViewLayout::Difference:
        return {{whole, QRect()}, {whole, whole}};
    case ViewLayout::Grid: {
        const QSize cell(canvas.width() / 2, canvas.height() / 2);
        std::vector<Pane> cells;
        for (const int top : {0, canvas.height() - cell.height()})
            for (const int left : {0, canvas.width() - cell.width()})
                cells.push_back({{{left, top}, cell}, {{left, top}, cell}});
        return cells;
    }
    }
    return {{whole, whole}};
}

} // namespace chiaro
