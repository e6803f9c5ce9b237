#include "app/ui/form/property_control.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/value_editor.h"

#include <QTextDocument>

namespace chiaro {

PropertyControl::PropertyControl(Document& document, const Binding& binding)
    : m_gesture(document, binding), m_editor(makeEditor(m_gesture.property()))
{
    const PropertyInfo& property = m_gesture.property();
    layOutInRow(this, {m_editor});
    if (binding.isOverridden)
        addResetButton();
    setObjectName(property.key);
    setToolTip(Qt::convertFromPlainText(property.help, Qt::WhiteSpaceNormal));
    setAccessibleDescription(property.help);

    m_gesture.follow(m_editor);
    connect(&m_gesture, &PropertyGesture::accepted, this, &PropertyControl::accepted);
    connect(&m_gesture, &PropertyGesture::refused, this, &PropertyControl::refused);
    connect(&m_gesture, &PropertyGesture::ended, this, &PropertyControl::refresh); // This takes back a refused choice.
}

bool PropertyControl::refresh()
{
    const std::optional<DisplayValue> shown = m_gesture.read();
    if (shown)
        m_editor->showValue(*shown);
    if (m_reset && m_reset->isHidden() == m_gesture.isOverridden()) {
        m_reset->setVisible(m_reset->isHidden());
        emit overriddenChanged(!m_reset->isHidden());
    }
    return shown && m_gesture.property().choices.size() != 1;
}

void PropertyControl::addResetButton()
{
    m_reset = rowButton("undo", tr("Reset %1").arg(m_gesture.property().label));
    QSizePolicy policy = m_reset->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // Otherwise the slider would shrink as a drag begins.
    m_reset->setSizePolicy(policy);
    layout()->addWidget(m_reset);
    m_reset->hide();
    connect(m_reset, &QToolButton::clicked, this, [this] {
        m_gesture.preview(replaceWith({}));
        m_gesture.commit();
    });
}

} // namespace chiaro
