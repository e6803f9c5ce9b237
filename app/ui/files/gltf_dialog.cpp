#include "app/ui/files/gltf_dialog.h"

#include "app/ui/theme/theme.h"
#include "model/io/gltf/gltf_losses.h"
#include "model/io/gltf/light_fit.h"
#include "model/lights/light_mix.h"
#include "viewport/export/gltf_preview.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace chiaro {
namespace {

void showPicture(QLabel* label, const QImage& picture)
{
    QPixmap pixmap = QPixmap::fromImage(picture);
    pixmap.setDevicePixelRatio(label->devicePixelRatio());
    label->setPixmap(pixmap);
}

} // namespace

GltfDialog::GltfDialog(QWidget* parent, const QString& title, const GltfPreview& preview, const QStringList& notes)
    : QDialog(parent)
{
    setWindowTitle(title);
    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(8);
    const auto addSide = [&](int column, const QString& caption, const QImage& picture) {
        auto* label = new QLabel(this);
        label->setAccessibleName(caption);
        showPicture(label, picture);
        QLabel* heading = theme::label(caption, "caption");
        layout->addWidget(heading, 0, column);
        layout->addWidget(label, 1, column);
        return std::pair(heading, label);
    };
    addSide(0, tr("In Chiaro"), preview.original);
    const auto exported = addSide(1, tr("In a plain glTF viewer"), preview.exported);

    QLabel* figure = theme::label(differenceText(preview.difference));
    figure->setObjectName("difference");
    figure->setToolTip(tr("CIEDE2000. A difference of 1 is about the least that an eye can see."));
    layout->addWidget(figure, 2, 0, 1, 2);
    if (!notes.isEmpty()) {
        QLabel* reasons = theme::label(notes.join('\n'), "hint");
        reasons->setWordWrap(true);
        layout->addWidget(reasons, 3, 0, 1, 2);
    }

    auto* showsMap = new QCheckBox(tr("Show &where they differ"));
    showsMap->setToolTip(tr("Black where the pictures are equal, then red, yellow and white."));
    connect(
        showsMap, &QCheckBox::toggled, this,
        [exported, caption = exported.first->text(), plain = preview.exported, map = preview.difference.map](bool on) {
            exported.first->setText(on ? tr("Difference: black is none, white is most") : caption);
            showPicture(exported.second, on ? map : plain);
        });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->setRowMinimumHeight(4, 40);
    layout->addWidget(showsMap, 4, 0, Qt::AlignBottom);
    layout->addWidget(buttons, 4, 1, Qt::AlignBottom);
}

QSize GltfDialog::pictureSize(QSize view)
{
    constexpr QSize room(480, 400);
    return view.scaled(room, Qt::KeepAspectRatio).expandedTo({320, 120});
}

QStringList GltfDialog::notesOn(const Scene& scene)
{
    const std::vector<Light> lights = effectiveLights(scene);
    QStringList notes;
    if (LightMix(scene).soloCount() > 0)
        notes << tr("Solo is on: the other lights are exported with intensity 0.");
    if (std::ranges::any_of(lights, givesAmbient))
        notes << tr("glTF has no ambient light, so shadows are darker. Add an environment light in your engine.");
    if (const auto count = std::ranges::count_if(lights, needsFit); count > 0)
        notes << tr("glTF has only inverse-square falloff. Lights whose intensity and range were fitted: %L1 of %L2.")
                     .arg(count)
                     .arg(lights.size());
    notes << gltfLosses(scene);
    if (scene.look.shading != ShadingModel::Pbr)
        notes << tr("glTF is shaded with PBR, so highlights differ.");
    return notes;
}

} // namespace chiaro
