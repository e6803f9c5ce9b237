#include "app/ui/edit/array_dialog.h"

#include "app/ui/edit/surface_drag.h"
#include "app/ui/form/value_editor.h"
#include "app/ui/theme/theme.h"
#include "model/base/error.h"
#include "model/document/selection.h"
#include "model/placement/placement.h"
#include "viewport/widget/viewport.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include <numeric>

namespace chiaro {
namespace {

SelectedItems duplicableSubject(const Document& document)
{
    SelectedItems subject(document);
    std::erase_if(subject.lights, [&](int row) { return !hasPosition(document.scene().lights[row]); });
    if (subject.lights.empty() && !subject.object)
        throw Error(
            ArrayDialog::tr("Select an object, or a point, spot or area light. Other lights have no position."));
    return subject;
}

/// The first step is along the horizontal axis that lies most nearly across the picture, towards the side with more
/// room. The second is along the other one, away from the camera. Both are long enough for copies not to overlap.
std::pair<glm::vec3, glm::vec3> firstSteps(const Scene& scene, const SelectedItems& subject, const Camera& view)
{
    Bounds bounds = subject.object ? worldBounds(scene.objects[*subject.object]) : Bounds();
    for (const int row : subject.lights) {
        const Light& light = scene.lights[row];
        const glm::vec3 reach(hasSurface(light) ? std::max(light.width, light.height) / 2 : light.radius);
        bounds.add(light.position - reach);
        bounds.add(light.position + reach);
    }
    if (bounds.isEmpty())
        bounds.add(view.target);
    const glm::mat3 basis = lookBasis(view);
    const glm::vec3 offset = bounds.center() - view.position;
    const float gap = std::max(0.22f * glm::length(offset) * halfExtent(view, 1).y, 1e-3f);
    const int sideways = std::abs(basis[0].x) >= std::abs(basis[0].z) ? 0 : 2;
    const auto stepAlong = [&](int axis, float way) {
        glm::vec3 step(0);
        step[axis] = std::copysign(roundedToTwoDigits(2 * bounds.halfSize()[axis] + gap), way);
        return step;
    };
    return {stepAlong(sideways, glm::dot(offset, basis[0]) > 0 ? -basis[0][sideways] : basis[0][sideways]),
            stepAlong(2 - sideways, -basis[2][2 - sideways])};
}

} // namespace

ArrayDialog::ArrayDialog(Document& document, Viewport& viewport, QWidget* parent)
    : QDialog(parent), m_document(document), m_subject(duplicableSubject(document)),
      m_session(document, tr("Duplicate %1").arg(m_subject.title(document.scene()))),
      m_outcome(theme::label({}, "hint"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Line or Grid"));
    const auto [along, across] = firstSteps(document.scene(), m_subject, viewport.camera());
    m_along = {4, along};
    m_across = {1, across};

    auto* form = new QFormLayout(this);
    const float reach = 3 * glm::length(along);
    PropertyInfo step{.key = "step",
                      .label = tr("Step"),
                      .kind = ValueKind::Vector,
                      .unit = "m",
                      .limits = {-1e5f, 1e5f},
                      .slider = {-reach, reach}};
    const auto spanAlong = addRun(form, m_along, tr("In a line"), step);
    step.label = tr("Between lines");
    const auto spanAcross = addRun(form, m_across, tr("Lines"), step);
    auto* drag = new SurfaceDrag(viewport, this);
    connect(drag, &SurfaceDrag::ended, this, &QWidget::activateWindow); // Enter then accepts the dialog.
    connect(drag, &SurfaceDrag::stretched, this,
            [=](const glm::vec3& span, bool across) { (across ? spanAcross : spanAlong)(span); });

    m_outcome->setWordWrap(true);
    form->addRow(m_outcome);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    setMinimumWidth(350);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto closeIfOvertaken = [this] {
        if (!m_session.isOpen())
            reject();
    };
    connect(&document, &Document::changed, this, closeIfOvertaken, Qt::QueuedConnection);
    connect(&document, &Document::wasReset, this, closeIfOvertaken, Qt::QueuedConnection);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, closeIfOvertaken, Qt::QueuedConnection);
    preview();
}

ArrayDialog::~ArrayDialog()
{
    // A focused editor emits its value when QWidget deletes it, which is after this object's members are gone.
    for (const ValueEditor* editor : m_stepEditors)
        editor->disconnect(this);
}

void ArrayDialog::done(int result)
{
    if (result == Accepted && m_session.isOpen()) {
        std::vector<int> rows(m_document.scene().lights.size() - m_session.original().lights.size());
        std::iota(rows.begin(), rows.end(), int(m_session.original().lights.size()));
        rows.insert(rows.end(), m_subject.lights.begin(), m_subject.lights.end());
        m_session.commit();
        if (m_subject.object)
            m_document.selection().selectObject(m_subject.object);
        else
            m_document.selection().selectLights(std::move(rows));
    }
    m_session.cancel();
    QDialog::done(result);
}

std::function<void(const glm::vec3&)> ArrayDialog::addRun(QFormLayout* form, ArrayAxis& run, const QString& countLabel,
                                                          const PropertyInfo& step)
{
    auto* count = new QSpinBox;
    count->setAccessibleName(countLabel);
    count->setRange(1, 200);
    count->setValue(run.count);
    form->addRow(countLabel, count);
    if (m_stepEditors.empty())
        count->selectAll(); // The first field has the focus, so typing replaces its number.

    ValueEditor* editor = m_stepEditors.emplace_back(makeEditor(m_stepProperties.emplace_back(step)));
    editor->showValue({run.step});
    form->addRow(step.label, editor);
    const auto settled = std::make_shared<glm::vec3>(run.step);
    // A span that was drawn in the picture stays when the count changes.
    const auto drawn = std::make_shared<std::optional<glm::vec3>>();
    const auto show = [this, &run, editor](const glm::vec3& value) {
        run.step = value;
        editor->showValue({value});
        preview();
    };
    connect(editor, &ValueEditor::previewed, this,
            [show, settled](const ValueChange& change) { show(std::get<glm::vec3>(change(*settled))); });
    connect(editor, &ValueEditor::committed, this, [&run, settled, drawn] {
        *settled = run.step;
        drawn->reset();
    });
    connect(editor, &ValueEditor::cancelled, this, [show, settled] { show(*settled); });
    connect(editor, &ValueEditor::refused, m_outcome, &QLabel::setText);
    const auto spread = [&run, count, drawn, settled, show] {
        run.count = count->value();
        if (const std::optional<glm::vec3> span = *drawn)
            *settled = *span / float(std::max(run.count - 1, 1));
        show(*settled);
    };
    connect(count, &QSpinBox::valueChanged, this, spread);
    return [count, drawn, spread](const glm::vec3& span) {
        *drawn = span;
        count->setValue(std::max(count->value(), 2));
        spread();
    };
}

void ArrayDialog::preview()
{
    try {
        m_session.update([this](Scene& scene) { duplicate(scene); });
        m_outcome->setText(
            tr("%L1 in all. Drag across the picture to lay out the line; with Ctrl, the grid. Alt+drag orbits.")
                .arg(std::max<qsizetype>(std::ssize(m_subject.lights), 1) * m_along.count * m_across.count));
    } catch (const Error& error) {
        m_outcome->setText(error.message());
    }
}

void ArrayDialog::duplicate(Scene& scene) const
{
    constexpr std::int64_t maxLights = 40'000;
    constexpr std::int64_t maxTriangles = 20'000'000;
    const std::int64_t places = std::int64_t(m_along.count) * m_across.count;
    if (places * std::ssize(m_subject.lights) > maxLights)
        throw Error(tr("That would be more than %L1 lights.").arg(maxLights));
    if (!m_subject.object) {
        duplicateAlong(scene.lights, m_subject.lights, m_along, m_across);
        return;
    }
    Scene alone;
    alone.objects = {scene.objects[*m_subject.object]};
    if (places * triangleCount(alone) > maxTriangles)
        throw Error(tr("That would be more than %L1 triangles.").arg(maxTriangles));
    duplicateAlong(scene.objects, {*m_subject.object}, m_along, m_across);
}

} // namespace chiaro
