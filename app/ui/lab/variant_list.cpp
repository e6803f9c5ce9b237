#include "app/ui/lab/variant_list.h"

#include "app/ui/lab/compare_actions.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "app/ui/window/background_rendering.h"
#include "app/ui/window/workspace.h"
#include "model/scene/comparison.h"
#include "model/scene/names.h"
#include "viewport/render/still.h"
#include "viewport/widget/viewport.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QImageReader>
#include <QLabel>
#include <QListWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolButton>

namespace chiaro {
namespace {

constexpr QSize thumbnailSize(128, 72);

QString thumbnailOfView(Workspace& workspace)
{
    Scene scene = workspace.document.scene();
    scene.look.view = ViewMode::Shaded;
    scene.look.samples = std::min(scene.look.samples, 16);
    const StillOptions options{.camera = workspace.viewport.camera(), .size = 2 * thumbnailSize};
    QImage picture;
    renderInBackground(&workspace.window, VariantList::tr("Drawing the thumbnail…"),
                       [&](const Progress& progress) { picture = renderStill(scene, options, progress).front(); });
    QBuffer file;
    picture.save(&file, "jpg", 80);
    return QString::fromLatin1(file.data().toBase64());
}

QIcon thumbnailIcon(const Variant& variant)
{
    QByteArray bytes = QByteArray::fromBase64(variant.thumbnail.toLatin1());
    QBuffer file(&bytes);
    QImageReader reader(&file, "jpg");
    reader.setScaledSize(2 * thumbnailSize);
    QPixmap picture = QPixmap::fromImageReader(&reader);
    if (picture.isNull()) {
        picture = QPixmap(2 * thumbnailSize);
        picture.fill(theme::field);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // Not tinted.
    return icon;
}

} // namespace

void saveVariant(Workspace& workspace, std::optional<int> row)
{
    const QString thumbnail = thumbnailOfView(workspace);
    workspace.document.edit(
        row ? VariantList::tr("Update Variant") : VariantList::tr("Save Variant"), [&](Scene& scene) {
            if (!row)
                scene.variants.push_back({UniqueNames(scene.variants).claim(VariantList::tr("Variant"))});
            Variant& variant = row ? scene.variants.at(*row) : scene.variants.back();
            variant.lighting = std::make_shared<const Lighting>(Lighting{scene.lights, scene.groups});
            variant.thumbnail = thumbnail;
        });
}

VariantList::VariantList(Workspace& workspace)
    : m_workspace(workspace), m_list(new QListWidget),
      m_hint(theme::label(tr("Save the lights as a variant, to come back to them or to compare with them."), "hint"))
{
    m_hint->setWordWrap(true);
    m_list->setAccessibleName(tr("Variants"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(10, fontMetrics().height() + 14));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(m_list->gridSize().height() + 4);

    Document& document = workspace.document;
    QAction* restore = addRowAction({"variant.restore",
                                     tr("&Restore Variant"),
                                     {},
                                     {tr("Ctrl+Shift+B")},
                                     tr("Put the variant's lights in place of the current ones.")},
                                    [&document](int row) {
                                        document.edit(tr("Restore Variant"), [row](Scene& scene) {
                                            restoreVariant(scene, scene.variants.at(row).name);
                                        });
                                    });
    QAction* onA = addRowAction(
        {"variant.showOnA", tr("Show Variant on &A"), {}, {tr("Ctrl+[")}, tr("Side A shows the variant's lights.")},
        [this](int row) { showOn(&Comparison::a, row); });
    QAction* onB = addRowAction(
        {"variant.showOnB", tr("Show Variant on &B"), {}, {tr("Ctrl+]")}, tr("Side B shows the variant's lights.")},
        [this](int row) { showOn(&Comparison::b, row); });
    addRowAction(
        {"variant.rename", tr("Re&name Variant"), "rename", {tr("Ctrl+Shift+F2")}, tr("A double click does the same.")},
        [this](int row) {
            showComparePanel(m_workspace);
            m_list->editItem(m_list->item(row));
        });
    QAction* update = addRowAction({"variant.update",
                                    tr("&Update Variant"),
                                    "update",
                                    {tr("Ctrl+Alt+B")},
                                    tr("Save the current lights under the variant's name.")},
                                   [&workspace](int row) { saveVariant(workspace, row); });
    QAction* remove =
        addRowAction({"variant.delete",
                      tr("&Delete Variant"),
                      "delete",
                      {tr("Ctrl+Shift+Del")},
                      tr("The current lights stay as they are.")},
                     [&document](int row) {
                         document.edit(tr("Delete Variant"), [row](Scene& scene) { removeVariant(scene, row); });
                     });
    restore->setIconText(tr("Restore"));
    onA->setIconText(tr("On A"));
    onB->setIconText(tr("On B"));

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : {workspace.action("compare.saveVariant"), restore, onA, onB, update, remove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        if (action == update)
            buttons->addStretch();
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_hint);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    // Queued, since the edit replaces the item that is reporting it.
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        QMetaObject::invokeMethod(
            this,
            [this, row = m_list->row(item), name = item->text()] {
                m_workspace.run(tr("Rename"), [&] {
                    m_workspace.document.edit(tr("Rename Variant"),
                                              [&](Scene& scene) { renameVariant(scene, row, name); });
                });
                const QSignalBlocker quiet(m_list);
                m_list->item(row)->setText(m_shown.at(row).name);
            },
            Qt::QueuedConnection);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        for (QAction* action : m_list->actions())
            action->setEnabled(row >= 0);
    });
    onLookChange(document, this, [this] { refresh(); });
}

QAction* VariantList::addRowAction(const ActionSpec& spec, const std::function<void(int)>& act)
{
    QAction* action = m_workspace.add(m_workspace.window.findChild<QMenu*>("variantMenu"), spec,
                                      [this, act] { act(m_list->currentRow()); });
    action->setEnabled(false);
    m_list->addAction(action);
    return action;
}

void VariantList::showOn(ComparisonSide Comparison::*side, int row)
{
    m_workspace.document.edit(tr("Compare with Variant"), [&](Scene& scene) {
        // The sides start out with different ambient models, which would muddle a comparison of lights.
        if (scene.comparison == Comparison())
            scene.comparison.a.ambient = scene.comparison.b.ambient = scene.look.ambient;
        (scene.comparison.*side).variant = scene.variants.at(row).name;
    });
    showBothSides(m_workspace);
}

void VariantList::refresh()
{
    const std::vector<Variant>& variants = m_workspace.document.scene().variants;
    if (variants == m_shown)
        return;
    const int last = int(variants.size()) - 1;
    const int current =
        variants.size() == m_shown.size() + 1 ? last : std::min(std::max(m_list->currentRow(), 0), last);
    m_shown = variants;
    m_list->clear();
    for (const Variant& variant : variants) {
        auto* item = new QListWidgetItem(thumbnailIcon(variant), variant.name);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip("<p>" + variant.name.toHtmlEscaped());
        m_list->addItem(item);
    }
    m_list->setCurrentRow(current);
    m_hint->setVisible(variants.empty());
}

} // namespace chiaro
