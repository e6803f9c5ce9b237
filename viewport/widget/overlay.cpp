#include "viewport/widget/overlay.h"

#include "viewport/labels/overlay_style.h"
#include "viewport/tools/input/interaction.h"

#include <QPainter>

namespace chiaro {

Overlay::Overlay(QWidget* canvas) : QWidget(canvas)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_NoSystemBackground);
}

void Overlay::present(const ViewState& viewState, const QStringList& titles, OverlayContent content)
{
    resize(viewState.size);
    std::vector<QRect> pictures;
    for (const Pane& pane : panes(viewState.presentation, viewState.size))
        if (pictures.empty() || pictures.back() != pane.picture)
            pictures.push_back(pane.picture);
    if (std::exchange(m_pictures, pictures) != pictures)
        update();

    const QRegion changed = m_cache.setContent(std::move(content.icons), std::move(content.shapes));
    for (const QRect& picture : m_pictures)
        update(changed.translated(picture.topLeft()) & picture);

    const ComparisonFrame frame(viewState, titles, font(), content.target.kind == PointerTarget::Kind::Wipe);
    if (frame != m_frame) {
        update(m_frame.paintedRegion() + frame.paintedRegion());
        m_frame = frame;
    }
    setCaption(content.caption, content.captionAt);
    // The hint goes below the labels of a comparison.
    setHint(content.hint, titles.isEmpty() ? 12 : 48);
}

void Overlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const QRect& picture : m_pictures)
        m_cache.paint(painter, picture);
    m_frame.paint(painter);
    painter.setFont(font());
    for (const Note& note : {m_hint, m_caption}) {
        if (note.text.isEmpty())
            continue;
        overlay::paintPlate(painter, note.place);
        painter.setPen(overlay::text);
        painter.drawText(note.place, Qt::AlignCenter | Qt::TextWordWrap, note.text);
    }
}

void Overlay::setHint(const QString& text, int top)
{
    QRect place;
    if (!text.isEmpty()) {
        const QRect room = rect().adjusted(24, 0, -24, 0);
        place = fontMetrics().boundingRect(room, Qt::AlignHCenter | Qt::TextWordWrap, text).adjusted(-11, -6, 11, 6);
        place.moveTop(top);
    }
    replaceNote(m_hint, {text, place});
}

void Overlay::setCaption(const QString& text, QPointF near)
{
    const QString caption = fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 360);
    QRect place;
    if (!caption.isEmpty()) {
        // The caption goes below and to the right of the point, or on the other side if there is no room, so it never
        // covers it.
        const auto beside = [](int point, int length, int room) {
            constexpr int gap = 18;
            return std::max(0, point + gap + length <= room ? point + gap : std::min(point - gap, room) - length);
        };
        place.setSize(fontMetrics().size(Qt::TextSingleLine, caption) + QSize(14, 8));
        place.moveTo(beside(qRound(near.x()), place.width(), width()),
                     beside(qRound(near.y()), place.height(), height()));
    }
    replaceNote(m_caption, {caption, place});
}

void Overlay::replaceNote(Note& shown, const Note& note)
{
    if (shown == note)
        return;
    for (const QRect& changed : {shown.place, note.place})
        if (!changed.isEmpty())
            update(changed.adjusted(-1, -1, 1, 1));
    shown = note;
}

} // namespace chiaro
