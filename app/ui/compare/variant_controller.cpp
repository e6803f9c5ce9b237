#include "app/ui/compare/variant_controller.h"

#include "app/ui/shell/background_rendering.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/scene/comparison.h"
#include "model/scene/names.h"
#include "viewport/canvas/scene_canvas.h"
#include "viewport/render/still.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QImageReader>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace chiaro {
namespace {

constexpr QSize thumbnailSize(128, 72);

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

VariantController::VariantController(WindowShell& shell, Document& document, const SceneCanvas& canvas)
    : widget(new QWidget), m_shell(shell), m_document(document), m_canvas(canvas), m_list(new QListWidget),
      m_hint(theme::label(tr("Save the lights as a variant, to come back to them or to compare with them."), "hint"))
{
    m_hint->setWordWrap(true);
    m_list->setAccessibleName(tr("Variants"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(10, m_list->fontMetrics().height() + 14));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(m_list->gridSize().height() + 4);

    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_hint);
    layout->addWidget(m_list, 1);
    layout->addLayout(makeActionsAndButtons());
    m_list->addActions(onSelected);

    // The rename is queued, since the edit replaces the item that is reporting it.
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        QMetaObject::invokeMethod(
            this, [this, row = m_list->row(item), name = item->text()] { renameTo(row, name); }, Qt::QueuedConnection);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        for (QAction* action : onSelected)
            action->setEnabled(row >= 0);
    });
    onLookChange(document, this, [this] { refresh(); });
}

QLayout* VariantController::makeActionsAndButtons()
{
    save = m_shell.makeAction({"compare.saveVariant", tr("Save Lights as &Variant"), tr("Ctrl+B"),
                               tr("Keep the state of all the lights in the document, to restore or compare with."),
                               "save-variant"},
                              [this] {
                                  saveLights(std::nullopt);
                                  emit listNeeded();
                              });
    const auto make = [this](const ActionSpec& spec, const std::function<void(int row)>& work) {
        onSelected << m_shell.makeAction(spec, [this, work] { work(m_list->currentRow()); });
        onSelected.back()->setEnabled(false);
        return onSelected.back();
    };
    QAction* restore = make({"variant.restore", tr("&Restore Variant"), tr("Ctrl+Shift+B"),
                             tr("Put the variant's lights in place of the current ones.")},
                            [this](int row) {
                                m_document.edit(tr("Restore Variant"), [row](Scene& scene) {
                                    restoreVariant(scene, scene.variants.at(row).name);
                                });
                            });
    QAction* onA =
        make({"variant.showOnA", tr("Show Variant on &A"), tr("Ctrl+["), tr("Side A shows the variant's lights.")},
             [this](int row) { showOn(&Comparison::a, row); });
    QAction* onB =
        make({"variant.showOnB", tr("Show Variant on &B"), tr("Ctrl+]"), tr("Side B shows the variant's lights.")},
             [this](int row) { showOn(&Comparison::b, row); });
    make({"variant.rename", tr("Re&name Variant"), tr("Ctrl+Shift+F2"), tr("A double click does the same."), "rename"},
         [this](int row) {
             emit listNeeded();
             m_list->editItem(m_list->item(row));
         });
    QAction* update = make({"variant.update", tr("&Update Variant"), tr("Ctrl+Alt+B"),
                            tr("Save the current lights under the variant's name."), "update"},
                           [this](int row) { saveLights(row); });
    QAction* remove = make(
        {"variant.delete", tr("&Delete Variant"), tr("Ctrl+Shift+Del"), tr("The current lights stay as they are."),
         "delete"},
        [this](int row) { m_document.edit(tr("Delete Variant"), [row](Scene& scene) { removeVariant(scene, row); }); });
    restore->setIconText(tr("Restore"));
    onA->setIconText(tr("On A"));
    onB->setIconText(tr("On B"));

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : {save, restore, onA, onB, update, remove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        if (action == update)
            buttons->addStretch();
        buttons->addWidget(button);
    }
    return buttons;
}

void VariantController::saveLights(std::optional<int> row)
{
    const QString thumbnail = renderThumbnail();
    m_document.edit(row ? tr("Update Variant") : tr("Save Variant"), [&](Scene& scene) {
        if (!row)
            scene.variants.push_back({UniqueNames(scene.variants).claim(tr("Variant"))});
        Variant& variant = row ? scene.variants.at(*row) : scene.variants.back();
        variant.lighting = std::make_shared<const Lighting>(Lighting{scene.lights, scene.groups});
        variant.thumbnail = thumbnail;
    });
}

QString VariantController::renderThumbnail() const
{
    Scene scene = m_document.scene();
    scene.look.view = ViewMode::Shaded;
    scene.look.samples = std::min(scene.look.samples, 16);
    const StillOptions options{.camera = m_canvas.camera(), .size = 2 * thumbnailSize};
    QImage picture;
    renderInBackground(m_shell.window(), tr("Drawing the thumbnail…"),
                       [&](const Progress& progress) { picture = renderStill(scene, options, progress).front(); });
    QBuffer file;
    picture.save(&file, "jpg", 80);
    return QString::fromLatin1(file.data().toBase64());
}

void VariantController::renameTo(int row, const QString& name)
{
    m_shell.run(tr("Rename"),
                [&] { m_document.edit(tr("Rename Variant"), [&](Scene& scene) { renameVariant(scene, row, name); }); });
    const QSignalBlocker quiet(m_list);
    m_list->item(row)->setText(m_shown.at(row).name); // The name may have been refused.
}

void VariantController::showOn(ComparisonSide Comparison::*side, int row)
{
    m_document.edit(tr("Compare with Variant"), [&](Scene& scene) {
        // The sides start out with different ambient models, which would muddle a comparison of lights.
        if (scene.comparison == Comparison())
            scene.comparison.a.ambient = scene.comparison.b.ambient = scene.look.ambient;
        (scene.comparison.*side).variant = scene.variants.at(row).name;
    });
    emit putOnSide();
}

void VariantController::refresh()
{
    const std::vector<Variant>& variants = m_document.scene().variants;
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
