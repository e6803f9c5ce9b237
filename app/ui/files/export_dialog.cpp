#include "app/ui/files/export_dialog.h"

#include "app/ui/theme/theme.h"
#include "viewport/render/still.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace chiaro {
namespace {

QSpinBox* makePixelBox(const QString& id, const QString& name, int pixels)
{
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setSuffix(ExportDialog::tr(" px"));
    box->setRange(2, maxStillPixelsPerSide);
    box->setValue(pixels);
    return box;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, QSize viewSize, bool comparing)
    : QDialog(parent), m_content(new QComboBox), m_width(makePixelBox("width", tr("Width"), viewSize.width())),
      m_height(makePixelBox("height", tr("Height"), viewSize.height()))
{
    setWindowTitle(tr("Export Image"));
    setMinimumWidth(340);
    m_content->setObjectName("content");
    m_content->setAccessibleName(tr("Picture"));
    if (comparing) {
        m_content->addItem(tr("The comparison, with labels and figures"), int(Content::LabelledComparison));
        m_content->addItem(tr("The comparison alone"), int(Content::Comparison));
    }
    m_content->addItem(tr("Single view"), int(Content::SingleView));

    auto* presets = new QComboBox;
    presets->setAccessibleName(tr("Size"));
    presets->setPlaceholderText(tr("Custom"));
    presets->addItem(tr("As on screen"), viewSize);
    presets->addItem(tr("Twice the screen's"), viewSize * 2);
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)})
        presets->addItem(tr("%1 × %2").arg(size.width()).arg(size.height()), size);
    presets->setCurrentIndex(0);
    connect(presets, &QComboBox::activated, this, [this, presets] {
        const QSize size = presets->currentData().toSize();
        m_width->setValue(size.width());
        m_height->setValue(size.height());
    });
    for (QSpinBox* box : {m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this,
                [this, presets] { presets->setCurrentIndex(presets->findData(imageSize())); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setHorizontalSpacing(18);
    for (QWidget* field : std::initializer_list<QWidget*>{m_content, presets, m_width, m_height})
        layout->addRow(theme::label(field->accessibleName(), "caption"), field);
    buttons->setContentsMargins(0, 10, 0, 0);
    layout->addRow(buttons);
}

QSize ExportDialog::imageSize() const
{
    return {m_width->value(), m_height->value()};
}

ExportDialog::Content ExportDialog::content() const
{
    return Content(m_content->currentData().toInt());
}

} // namespace chiaro
