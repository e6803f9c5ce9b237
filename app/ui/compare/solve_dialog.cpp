#include "app/ui/compare/solve_dialog.h"

#include "app/ui/compare/pin_list.h"
#include "app/ui/compare/solve_picture.h"
#include "app/ui/form/property_form.h"
#include "app/ui/shell/file_dialogs.h"
#include "app/ui/shell/window_shell.h"
#include "app/ui/theme/theme.h"
#include "model/base/error.h"
#include "model/document/document.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/widget/viewport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTabBar>
#include <QTreeView>
#include <QtConcurrentRun>

namespace chiaro {
namespace {

enum SolveTab { AfterTab, BeforeTab, PaintOverTab };

Scene shadedScene(Scene scene)
{
    scene.look.view = ViewMode::Shaded;
    return scene;
}

QSize paneSizeOf(const Viewport& viewport)
{
    return panes(viewport.presentation(), viewport.size()).front().picture.size();
}

} // namespace

SolveDialog::SolveDialog(WindowShell& shell, Document& document, Viewport& viewport)
    : QDialog(shell.window()), m_shell(shell), m_document(document), m_viewport(viewport),
      m_scene(shadedScene(document.scene())), m_camera(viewport.camera()), m_lights(m_scene.lights),
      m_picture(new SolvePicture(m_scene, m_camera, paneSizeOf(viewport))), m_pins(new PinList), m_tabs(new QTabBar),
      m_hint(theme::label({}, "hint")), m_load(new QPushButton), m_colors(new QCheckBox(tr("Solve colours too"))),
      m_progress(new QProgressBar), m_result(theme::label({}))
{
    viewport.rays().current();
    m_rays = viewport.rays().latest();
    setWindowTitle(tr("Solve Lights"));
    resize(shell.window()->size() * 0.85);
    m_tabs->setAccessibleName(tr("Picture"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("After"), tr("Before"), tr("Paint-over")})
        m_tabs->addTab(title);

    auto* left = new QVBoxLayout;
    left->addWidget(m_picture, 1);
    left->addWidget(m_tabs, 0, Qt::AlignHCenter);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 12);
    layout->setSpacing(14);
    layout->addLayout(left, 1);
    layout->addLayout(makeControls());

    connect(m_picture, &SolvePicture::clicked, this, [this](QPoint pixel) {
        if (m_paintOver.isNull())
            m_pins->add({pixel, colorShownAt(m_picture->scene(), *m_rays, {m_camera, m_picture->frame()}, pixel)});
    });
    connect(m_pins, &PinList::changed, this, &SolveDialog::solveAgain);
    connect(m_colors, &QCheckBox::toggled, this, &SolveDialog::solveAgain);
    connect(&m_lights, &SolvedLights::locksChanged, this, &SolveDialog::solveAgain);
    connect(m_load, &QPushButton::clicked, this, &SolveDialog::choosePaintOver);
    connect(m_tabs, &QTabBar::currentChanged, this, &SolveDialog::showChosenPicture);
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_work, &QFutureWatcherBase::finished, this, &SolveDialog::finish);
    setPaintOver({});
}

SolveDialog::~SolveDialog()
{
    m_pins->disconnect(this);
    m_work.cancel();
}

QLayout* SolveDialog::makeControls()
{
    m_hint->setWordWrap(true);
    m_load->setAutoDefault(false);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Solving"));
    m_result->setAccessibleName(tr("Remaining error"));
    m_result->setWordWrap(true);
    m_result->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* table = new QTreeView;
    table->setAccessibleName(tr("Solved lights"));
    table->setObjectName("solvedLights");
    table->setModel(&m_lights);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setIconSize({10, 10});
    table->header()->setStretchLastSection(false);
    table->header()->setDefaultSectionSize(11 * fontMetrics().averageCharWidth());
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QLabel* heading = theme::label(tr("Target"), "heading");
    heading->setProperty("first", true);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addStrut(46 * fontMetrics().averageCharWidth());
    column->addWidget(heading);
    column->addWidget(m_hint);
    column->addWidget(inScrollArea(m_pins), 2);
    column->addWidget(m_load);
    column->addWidget(theme::label(tr("Lights"), "heading"));
    column->addWidget(table, 3);
    for (QWidget* part : std::initializer_list<QWidget*>{m_colors, m_progress, m_result, buttons})
        column->addWidget(part);
    return column;
}

void SolveDialog::setPaintOver(const QImage& image)
{
    m_pins->clear();
    m_paintOver = image;
    m_picture->setFrame(image.isNull() ? paneSizeOf(m_viewport) : image.size());
    m_tabs->setTabEnabled(PaintOverTab, !image.isNull());
    m_load->setText(image.isNull() ? tr("Load Paint-over…") : tr("Use Pins Instead"));
    m_hint->setText(image.isNull()
                        ? tr("Click the picture to pin a point, then give it the colour that it should have. Pin what "
                             "should stay as it is, too. Or export this view, paint over it and load that.")
                        : tr("The lights are solved to match the paint-over, which must show this view. Its "
                             "transparent parts are left out."));
    solveAgain();
}

void SolveDialog::accept()
{
    m_document.edit(tr("Solve Lights"), [this](Scene& scene) { scene.lights = m_lights.after(); });
    QDialog::accept();
}

void SolveDialog::choosePaintOver()
{
    if (!m_paintOver.isNull()) {
        setPaintOver({});
        return;
    }
    m_shell.run(tr("Load Paint-over"), [this] {
        const QString filter = nameFilter(tr("Images"), {"png", "jpg", "jpeg", "webp", "tif", "tiff", "bmp"});
        setPaintOver(loadPaintOver(askOpenPath(this, tr("Load Paint-over"), filter)));
    });
}

void SolveDialog::solveAgain()
{
    m_picture->setPins(m_pins->pins());
    m_apply->setEnabled(false);
    m_tabs->setCurrentIndex(AfterTab);
    m_stale = true;
    if (!m_working)
        start();
    else if (!m_paintOver.isNull())
        m_work.cancel(); // A solve for pins is quick, so it may finish and give feedback during a drag.
}

void SolveDialog::start()
{
    m_stale = false;
    m_working = true;
    m_scene.lights = m_lights.before();
    const SolveFor what = m_colors->isChecked() ? SolveFor::Colors : SolveFor::Intensities;
    m_work.setFuture(QtConcurrent::run([scene = m_scene, rays = m_rays, view = Projector(m_camera, m_picture->frame()),
                                        pins = m_pins->pins(), image = m_paintOver, what](QPromise<Outcome>& promise) {
        promise.setProgressRange(0, 100);
        const Progress progress = [&](float fraction) {
            promise.setProgressValue(int(100 * fraction));
            if (promise.isCanceled())
                throw Cancelled();
        };
        Outcome outcome;
        try {
            if (!pins.empty() || !image.isNull())
                outcome.solution =
                    solveLights(scene, *rays, view, image.isNull() ? pins : targetPixelsOf(image), what, progress);
        } catch (const Error& error) {
            outcome.problem = error.message();
        } catch (const std::bad_alloc&) {
            outcome.problem = tr("There is not enough memory.");
        } catch (const Cancelled&) {
            return;
        }
        promise.addResult(std::move(outcome));
    }));
}

void SolveDialog::finish()
{
    m_working = false;
    m_progress->reset();
    if (!m_work.isCanceled()) {
        const auto [solution, problem] = m_work.result();
        m_lights.setAfter(solution ? solution->lights : m_lights.before());
        m_result->setText(
            !solution ? problem
                      : tr("Remaining error: ΔE %L1 (root mean square), largest %L2. Before solving it was %L3.")
                            .arg(solution->rmsDeltaE, 0, 'f', 1)
                            .arg(solution->maxDeltaE, 0, 'f', 1)
                            .arg(solution->rmsDeltaEBefore, 0, 'f', 1));
        if (solution && !m_stale)
            m_pins->showReached(solution->reached);
        m_apply->setEnabled(!m_stale && m_lights.after() != m_document.scene().lights);
        showChosenPicture();
    }
    if (m_stale)
        start();
}

void SolveDialog::showChosenPicture()
{
    m_picture->setLights(m_tabs->currentIndex() == BeforeTab ? m_lights.before() : m_lights.after());
    m_picture->setCover(m_tabs->currentIndex() == PaintOverTab ? m_paintOver : QImage());
}

} // namespace chiaro
