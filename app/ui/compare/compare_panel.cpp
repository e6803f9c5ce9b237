#include "app/ui/compare/compare_panel.h"

#include "app/ui/compare/difference_view.h"
#include "app/ui/compare/side_binding.h"
#include "app/ui/form/property_control.h"
#include "app/ui/shell/observers.h"
#include "app/ui/theme/theme.h"
#include "model/document/scene_differences.h"
#include "model/scene/comparison.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace chiaro {
namespace {

constexpr int maxListedDifferences = 200;

} // namespace

ComparePanel::ComparePanel(Document& document, const SceneCanvas& canvas, DifferenceView& view, QAction* swapSides,
                           QWidget* variants)
    : m_document(document), m_canvas(canvas), m_view(view), m_figures(theme::label({}, "hint")),
      m_differences(new QTreeWidget)
{
    m_figures->setAccessibleName(tr("Measured difference"));
    m_figures->setToolTip(tr("<p>CIEDE2000 between the two pictures. A pixel counts as changed above 1, which is about "
                             "the least that an eye can see."));
    m_figures->setWordWrap(true);
    m_differences->setAccessibleName(tr("What differs"));
    m_differences->setHeaderLabels({tr("What"), tr("A"), tr("B")});
    m_differences->setHeaderHidden(true);
    m_differences->setRootIsDecorated(false);
    m_differences->setSelectionMode(QAbstractItemView::NoSelection);
    m_differences->setTextElideMode(Qt::ElideMiddle);
    m_differences->setMinimumHeight(3 * fontMetrics().height());
    m_differences->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_differences->header()->setStretchLastSection(false);
    m_differences->header()->setDefaultSectionSize(10 * fontMetrics().averageCharWidth());
    m_differences->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 5);
    layout->setSpacing(4);
    layout->addLayout(makeSides(swapSides));
    layout->addWidget(theme::label(tr("Difference"), "heading"));
    layout->addWidget(m_figures);
    layout->addWidget(m_differences, 2);
    layout->addWidget(theme::label(tr("Variants"), "heading"));
    layout->addWidget(variants, 3);

    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &ComparePanel::listDifferences);
    connect(&document, &Document::wasReset, &m_delay, qOverload<>(&QTimer::start));
    connect(&document, &Document::changed, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_view, &DifferenceView::measured, this, &ComparePanel::showFigures);
    onLookChange(document, this, [this] { std::ranges::for_each(m_controls, &PropertyControl::refresh); });
    onLayoutChange(canvas, this, [this] { showFigures(); });
}

void ComparePanel::setInView(bool inView)
{
    m_inView = inView;
    m_view.setWatched(inView);
    listDifferences();
}

QLayout* ComparePanel::makeSides(QAction* swapSides)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(3);
    auto* swap = new QToolButton;
    swap->setDefaultAction(swapSides);
    grid->addWidget(swap, 0, 0, Qt::AlignLeft);
    const std::array sides{std::pair(&Comparison::a, tr("Side A")), std::pair(&Comparison::b, tr("Side B"))};
    for (int column = 1; const auto& [side, title] : sides) {
        QLabel* heading = theme::label(title, "heading");
        heading->setProperty("first", true);
        grid->addWidget(heading, 0, column, Qt::AlignCenter);
        grid->setColumnStretch(column, 1);
        for (int row = 1; const Property<ComparisonSide>& property : properties<ComparisonSide>()) {
            auto* control = m_controls.emplace_back(new PropertyControl(m_document, bindSide(side, property.key)));
            control->setAccessibleName(title + ": " + property.label);
            control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            control->setMinimumWidth(12 * fontMetrics().averageCharWidth());
            if (column == 1)
                grid->addWidget(theme::label(property.label, "caption"), row, 0);
            grid->addWidget(control, row++, column);
        }
        ++column;
    }
    return grid;
}

void ComparePanel::showFigures()
{
    if (const std::optional<ImageDifference>& difference = m_view.difference())
        m_figures->setText(differenceText(*difference));
    else if (comparesAWithB(m_canvas.presentation().layout))
        m_figures->setText(tr("Measuring…"));
    else
        m_figures->setText(tr("Press 2, 3 or 4 to see A and B and measure how they differ."));
}

void ComparePanel::listDifferences()
{
    if (!m_inView)
        return;
    const Scene& scene = m_document.scene();
    std::vector<SceneDifference> differences = differencesBetween(
        sceneOf(scene, scene.comparison.a), sceneOf(scene, scene.comparison.b), maxListedDifferences);
    if (differences.empty())
        differences.push_back({tr("Nothing differs"), {}, {}});
    else if (differences.size() == maxListedDifferences)
        differences.push_back({tr("and more"), {}, {}});
    m_differences->clear();
    for (const auto& [what, a, b] : differences) {
        auto* item = new QTreeWidgetItem(m_differences, {what.simplified(), a, b});
        item->setForeground(0, theme::dim);
        for (int column = 0; column < 3; ++column)
            item->setToolTip(
                column, tr("<p>%1<br>A: %2<br>B: %3").arg(what.toHtmlEscaped(), a.toHtmlEscaped(), b.toHtmlEscaped()));
    }
}

} // namespace chiaro
