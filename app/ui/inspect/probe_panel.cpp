#include "app/ui/inspect/probe_panel.h"

#include "app/ui/inspect/probe_rows.h"
#include "app/ui/inspect/probe_tool.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"
#include "model/trace/probe_text.h"
#include "viewport/layout/shown_sides.h"
#include "viewport/tools/scene_rays.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QToolButton>
#include <QtConcurrentRun>

#include <array>

namespace chiaro {
namespace {

constexpr int probeSwatchSize = 30;

/// Makes a label whose text never widens the panel.
QLabel* narrowLabel(const char* role, const QString& name)
{
    QLabel* label = theme::label({}, role);
    label->setAccessibleName(name);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QString termKeyText()
{
    const std::array names{ProbePanel::tr("ambient"), ProbePanel::tr("diffuse"), ProbePanel::tr("specular")};
    QStringList entries;
    for (std::size_t term = 0; term < names.size(); ++term)
        entries << QString("<font color='%1'>●</font>&nbsp;%2")
                       .arg(ProbeRowDelegate::termColors[term].name(), names[term].toHtmlEscaped());
    return entries.join("&nbsp; ");
}

QString noteOn(const ProbeReading& reading)
{
    const auto& [scene, probe, pixel, side] = reading;
    QStringList facts{ProbePanel::tr("Pixel %1, %2").arg(pixel.x()).arg(pixel.y())};
    if (side)
        facts << (*side == 0 ? ProbePanel::tr("side A") : ProbePanel::tr("side B"));
    if (probe.emission != glm::vec3(0))
        facts << ProbePanel::tr("emission %1").arg(percentText(fractionOf(probe, probe.emission)));
    if (probe.surface && probe.background != glm::vec3(0))
        facts << ProbePanel::tr("background %1").arg(percentText(fractionOf(probe, probe.background)));
    if (scene.look.view != ViewMode::Shaded || scene.look.renderer != RendererKind::Realtime)
        facts << ProbePanel::tr("of the shaded, real-time picture");
    return facts.join(" · ");
}

} // namespace

ProbePanel::ProbePanel(Document& document, SceneRays& rays, ProbeTool& tool, QAction* toggle)
    : m_document(document), m_rays(rays), m_tool(tool), m_rows(new ProbeRows(this)), m_list(new QListView),
      m_swatch(new QLabel), m_title(narrowLabel("", tr("Probed surface"))),
      m_values(narrowLabel("hint", tr("Probed colour"))), m_note(theme::label({}, "hint")),
      m_key(narrowLabel("hint", tr("Key to the bars"))), m_unpin(new QToolButton)
{
    m_list->setAccessibleName(tr("Shares of the lights"));
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new ProbeRowDelegate(*m_rows, m_document.selection()));
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_note->setAccessibleName(tr("Probed pixel"));
    m_note->setWordWrap(true);
    m_key->setTextFormat(Qt::RichText);
    m_key->setText(termKeyText());
    for (QLabel* label : {m_note, m_key})
        label->setContentsMargins(8, 0, 8, 0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 4);
    layout->setSpacing(4);
    layout->addLayout(makeHeading(toggle));
    layout->addWidget(m_note);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_key);

    connect(m_list, &QListView::clicked, this, &ProbePanel::selectLight);
    connect(m_list, &QListView::activated, this, &ProbePanel::selectLight);
    connect(&m_document.selection(), &Selection::changed, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&m_document, &Document::changed, this, &ProbePanel::requestReading);
    connect(&m_document, &Document::wasReset, &m_tool, &ProbeTool::clear);
    connect(&m_tool, &ProbeTool::targetChanged, this, &ProbePanel::requestReading);
    connect(&m_rays, &SceneRays::caughtUp, this, &ProbePanel::requestReading);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        m_working = false;
        showReading(m_work.result()); // takeResult() would leave a future that never finishes.
        if (!m_work.result())
            m_note->setText(tr("There is not enough memory to probe."));
        if (m_stale)
            requestReading();
    });
    showReading(nullptr);
}

ProbePanel::~ProbePanel()
{
    m_work.waitForFinished();
}

QLayout* ProbePanel::makeHeading(QAction* toggle)
{
    m_swatch->setFixedSize(probeSwatchSize, probeSwatchSize);
    m_values->setToolTip(tr("Linear red, green and blue, before exposure"));
    m_unpin->setIcon(themedIcon("close"));
    m_unpin->setAccessibleName(tr("Unpin"));
    m_unpin->setToolTip(tr("Unpin (Esc)"));
    connect(m_unpin, &QToolButton::clicked, &m_tool, &ProbeTool::unpin);
    auto* point = new QToolButton;
    point->setDefaultAction(toggle);

    auto* heading = new QGridLayout;
    heading->setContentsMargins(8, 0, 4, 0);
    heading->setSpacing(0);
    heading->addWidget(m_swatch, 0, 0, 2, 1);
    heading->setColumnMinimumWidth(1, 8);
    heading->addWidget(m_title, 0, 2);
    heading->addWidget(m_values, 1, 2, 1, 3);
    heading->setColumnStretch(2, 1);
    heading->addWidget(m_unpin, 0, 3);
    heading->addWidget(point, 0, 4);
    return heading;
}

void ProbePanel::setInView(bool inView)
{
    m_inView = inView;
    requestReading();
}

void ProbePanel::requestReading()
{
    m_stale = true;
    if (m_working || !m_inView)
        return;
    m_stale = false;
    const std::optional<ProbeTarget> target = m_tool.target();
    if (!target) {
        showReading(nullptr);
        return;
    }
    std::shared_ptr<const RayScene> rays = m_rays.latest();
    if (!rays || rays->objects() != m_document.scene().objects)
        return; // SceneRays::caughtUp() asks again when the ray scene has been rebuilt.
    const Scene& scene = m_document.scene();
    const std::optional<int> letter = comparesAWithB(target->layout) ? std::optional(target->pane) : std::nullopt;
    auto reading = std::make_shared<ProbeReading>(
        ProbeReading{sceneOf(scene, shownSides(scene, target->layout).at(target->pane)), {}, target->pixel, letter});
    m_working = true;
    m_work.setFuture(QtConcurrent::run([reading, rays, view = target->view] {
        try {
            reading->probe = probePixel(reading->scene, *rays, view, reading->pixel);
        } catch (const std::bad_alloc&) {
            return std::shared_ptr<const ProbeReading>();
        }
        return std::shared_ptr<const ProbeReading>(reading);
    }));
}

void ProbePanel::showReading(std::shared_ptr<const ProbeReading> reading)
{
    QString title = m_tool.isPinned() ? tr("Pin out of view") : tr("Nothing probed");
    QPixmap swatch(probeSwatchSize, probeSwatchSize);
    swatch.fill(reading ? exposedColor(reading->probe.color, reading->scene.look) : theme::field);
    if (reading) {
        const std::optional<Hit>& hit = reading->probe.surface;
        title = hit ? partTitle(reading->scene, {hit->object, hit->part}) : tr("Background");
    }
    m_swatch->setPixmap(swatch);
    m_unpin->setVisible(m_tool.isPinned());
    layout()->activate();
    m_title->setText(m_title->fontMetrics().elidedText(title.simplified(), Qt::ElideMiddle, m_title->width()));
    m_title->setToolTip("<p>" + title.toHtmlEscaped());
    m_values->setText(reading ? channelsText(reading->probe.color) : QString());
    m_note->setText(reading ? noteOn(*reading)
                            : tr("With the probe on, point at the picture to see what each light gives there. Click "
                                 "to pin the point."));
    m_rows->setReading(std::move(reading));
}

void ProbePanel::selectLight(const QModelIndex& index)
{
    // The reading can be a moment behind the document.
    const int row = m_rows->contributionAt(index).light;
    const std::vector<Light>& lights = m_document.scene().lights;
    if (row < std::ssize(lights) && lights[row].name == index.data().toString())
        m_document.selection().selectLights({row});
}

} // namespace chiaro
