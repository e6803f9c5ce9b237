#include "model/document/document.h"
#include "model/document/selection.h"
#include "tests/tools/room.h"
#include "viewport/tools/light_icons.h"
#include "viewport/widget/overlay.h"
#include "viewport/widget/viewport.h"

#include <QAction>
#include <QApplication>
#include <QPaintEvent>
#include <QScreen>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

using namespace chiaro;
using namespace chiaro::testing;

namespace {

class CountingViewport : public Viewport {
public:
    using Viewport::Viewport;

    int pictures = 0;
    QRegion overlayPainted;

protected:
    void paintGL() override
    {
        ++pictures;
        Viewport::paintGL();
    }

    bool eventFilter(QObject* /*overlay*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            overlayPainted += static_cast<QPaintEvent*>(event)->region();
        return false;
    }
};

} // namespace

/// Mouse and keys in a real window. CTest runs it at scale factors 1 and 1.5.
class ViewportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Document> m_document;
    std::unique_ptr<QWidget> m_window;
    CountingViewport* m_viewport = nullptr;
    Overlay* m_overlay = nullptr;

    const Scene& scene() const { return m_document->scene(); }
    QWindow* window() const { return m_window->windowHandle(); }
    Projector view() const
    {
        return ViewState{m_viewport->camera(), m_viewport->presentation(), m_viewport->size()}.projector();
    }
    QPoint iconOf(int row) const { return iconPixel(scene().lights[row], view()).value_or(QPointF()).toPoint(); }

    void hold(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mousePress(window(), button, {}, from);
        QTest::mouseMove(window(), (from + to) / 2);
        QTest::mouseMove(window(), to);
    }

    void drag(QPoint from, QPoint to)
    {
        hold(from, to);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, to);
    }

    void settle()
    {
        QTest::qWait(30);
        QTRY_VERIFY_WITH_TIMEOUT(m_viewport->isSettled(), 60000);
        QTest::qWait(30);
        m_viewport->pictures = 0;
        m_viewport->overlayPainted = {};
    }

    QStringList labels() const
    {
        QStringList texts;
        for (const ComparisonFrame::Label& label : m_overlay->comparisonFrame().labels())
            texts << label.side + ' ' + label.title;
        return texts;
    }

    QImage overlayImage() const
    {
        QImage image(m_overlay->size() * m_overlay->devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(m_overlay->devicePixelRatio());
        image.fill(Qt::transparent);
        m_overlay->render(&image, {}, {}, {});
        return image;
    }

public:
    static void initMain() { QSurfaceFormat::setDefaultFormat(SceneCanvas::requiredFormat()); }

private slots:
    void initTestCase()
    {
        m_document = std::make_unique<Document>();
        m_window = std::make_unique<QWidget>();
        m_viewport = new CountingViewport(*m_document, m_window.get());
        m_overlay = m_viewport->findChild<Overlay*>();
        m_overlay->installEventFilter(m_viewport);
        m_viewport->resize(400, 280);
        m_window->resize(400, 280);
        m_window->show();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60000));
        QCOMPARE(m_window->devicePixelRatio(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    }

    void cleanupTestCase() { m_window.reset(); }

    void init()
    {
        Scene unshadowed = room();
        unshadowed.look.shadows = false;
        m_document->reset(unshadowed);
        m_viewport->setPresentation({});
    }

    void opensAtTheSavedViewElseTheFirstCamera()
    {
        QVERIFY(m_viewport->camera() == room().cameras[0]);
        Scene saved = room();
        saved.view = Camera{"", {3, 3, 3}};
        m_document->reset(saved);
        QVERIFY(m_viewport->camera() == saved.view);
    }

    void lightInTheFarCornerIsDrawnAndPickedWhereItIs()
    {
        m_viewport->setPresentation({ViewLayout::SideBySide});
        const QPoint corner(184, 264);
        m_document->edit("Move", [&](Scene& edited) { edited.lights[Spot].position = view().pointAt(corner, 1); });
        const QPoint inPaneB = corner + QPoint(200, 0);
        QTest::mouseClick(window(), Qt::LeftButton, {}, inPaneB);
        QCOMPARE(m_document->selection().lights(), std::vector<int>{Spot});

        // On the screen itself, the selected icon's amber rim is 12 pixels from its middle on every side.
        QTest::mouseMove(window(), {390, 10});
        settle();
        const QImage shot = m_window->screen()->grabWindow(m_window->winId()).toImage();
        for (const QPoint rim : {QPoint(12, 0), QPoint(-12, 0), QPoint(0, 12), QPoint(0, -12)}) {
            const QColor color = shot.pixelColor((inPaneB + rim) * m_window->devicePixelRatio());
            QCOMPARE_GT(color.red() - color.blue(), 90);
        }
    }

    void dragIsOneUndoStepAndEscapeCancels()
    {
        drag(iconOf(Bulb), {60, 60});
        COMPARE_PIXELS(iconOf(Bulb), QPoint(60, 60), 1.5);
        QCOMPARE(m_document->undoStack().count(), 1);

        const Scene moved = scene();
        hold(iconOf(Bulb), {300, 200});
        QVERIFY(scene() != moved);
        QTest::keyClick(window(), Qt::Key_Escape);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, {300, 200});
        QVERIFY(scene() == moved);
        QCOMPARE(m_document->undoStack().count(), 1);
    }

    void arrowHandleMovesAlongItsAxisAndCtrlSnaps()
    {
        QTest::mouseClick(window(), Qt::LeftButton, {}, iconOf(Bulb));
        const QPoint onArrow = iconOf(Bulb) - QPoint(0, 55);
        QTest::mousePress(window(), Qt::LeftButton, {}, onArrow);
        QTest::mouseEvent(QTest::MouseMove, window(), Qt::NoButton, Qt::ControlModifier, onArrow - QPoint(10, 50));
        QTest::mouseRelease(window(), Qt::LeftButton, {}, onArrow - QPoint(10, 50));
        QVERIFY(scene().lights[Bulb].position == glm::vec3(-1.2f, 1.5f, 0));
    }

    void flyingKeysDoNotTriggerShortcuts()
    {
        QAction shortcut;
        shortcut.setShortcut(Qt::Key_W);
        m_window->addAction(&shortcut);
        const QSignalSpy triggered(&shortcut, &QAction::triggered);
        const Projector start = view();

        QTest::mousePress(window(), Qt::RightButton, {}, {50, 50});
        QTest::keyPress(window(), Qt::Key_W);
        QTRY_VERIFY(start.depthOf(m_viewport->camera().position) > 0);
        QTest::keyRelease(window(), Qt::Key_W);
        QTest::mouseMove(window(), {90, 50});
        QTest::mouseRelease(window(), Qt::RightButton, {}, {90, 50});
        QCOMPARE_GT(glm::dot(view().forward(), start.basis()[0]), 0.1f);
        QCOMPARE(triggered.count(), 0);
        QVERIFY(!m_document->isModified());

        QTest::keyClick(window(), Qt::Key_W);
        QCOMPARE(triggered.count(), 1);
    }

    void wheelZoomsTowardsThePointer()
    {
        const glm::vec3 floor(1, 0, 1);
        const Projector start = view();
        const QPointF pixel = *start.pixelOf(floor);
        QWheelEvent wheel(pixel, m_window->mapToGlobal(pixel), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_viewport, &wheel);
        QCOMPARE_LT(view().depthOf(floor), 0.8f * start.depthOf(floor));
        COMPARE_PIXELS(*view().pixelOf(floor), pixel, 0.1);
    }

    void sidesAreLabelledWipedAndFlipped()
    {
        QVERIFY(labels().isEmpty());
        m_viewport->setPresentation({ViewLayout::Wipe});
        QCOMPARE(labels(), (QStringList{"A Flat", "B Improved"}));
        const QSignalSpy changed(m_viewport, &Viewport::viewChanged);
        drag({200, 140}, {100, 140});
        QCOMPARE(m_viewport->presentation().wipe, 0.25f);
        QVERIFY(!changed.isEmpty());

        m_viewport->flipSides();
        QCOMPARE(labels(), QStringList{"A Flat"});
        m_viewport->flipSides();
        m_document->edit("Side", [](Scene& edited) { edited.comparison.b.ambient = AmbientModel::Wrapped; });
        QCOMPARE(labels(), QStringList{"B Wrapped"});
    }

    void onlyWhatChangesIsPainted()
    {
        QTest::mouseMove(window(), {390, 10});
        settle();
        QTest::qWait(100);
        QVERIFY(m_viewport->overlayPainted.isEmpty());

        QTest::mouseMove(window(), iconOf(Spot));
        QTRY_VERIFY(m_viewport->overlayPainted.contains(iconOf(Spot)));
        QVERIFY(!m_viewport->overlayPainted.contains(iconOf(Bulb)));
        QTest::mouseClick(window(), Qt::LeftButton, {}, iconOf(Bulb));
        QTRY_VERIFY(m_viewport->overlayPainted.contains(iconOf(Bulb)));
        QCOMPARE(m_viewport->pictures, 0);

        settle();
        m_document->edit("Dim", [](Scene& edited) { edited.lights[Bulb].intensity = 0.5f; });
        QTRY_VERIFY(m_viewport->pictures > 0);
        QVERIFY(m_viewport->overlayPainted.isEmpty());
    }

    void partialRepaintsLeaveNoTrace()
    {
        QRandomGenerator random(1);
        for (int step = 0; step < 12; ++step) {
            const int row = random.bounded(4);
            m_document->selection().selectLights({row});
            m_document->edit("Move", [&](Scene& edited) {
                edited.lights[row].position += randomVector(random, 0.3f);
                edited.lights[row].direction += randomVector(random, 0.3f);
            });
            overlayImage();
        }
        const QImage patched = overlayImage();
        m_viewport->resize(300, 280);
        overlayImage();
        m_viewport->resize(400, 280);
        QCOMPARE(patched, overlayImage());
    }
};

QTEST_MAIN(ViewportTest)
#include "viewport_test.moc"
