#include "app/ui/compare/difference_view.h"
#include "app/ui/compare/magnifier.h"
#include "app/ui/compare/pin_list.h"
#include "app/ui/compare/solve_dialog.h"
#include "app/ui/form/property_control.h"
#include "tests/ui/editor_fixture.h"
#include "viewport/widget/overlay.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace chiaro;

class LabTest : public QObject, EditorFixture {
    Q_OBJECT

    QStringList titles() const
    {
        QStringList texts;
        for (const ComparisonFrame::Label& label : viewport().findChild<Overlay*>()->comparisonFrame().labels())
            texts << label.title;
        return texts;
    }

    void settle() const
    {
        QTest::qWait(20);
        QTRY_VERIFY_WITH_TIMEOUT(viewport().isSettled(), 60000);
    }

    static QPushButton* applyButton(const QDialog& dialog)
    {
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        return *std::ranges::find(buttons, "Apply", &QPushButton::text);
    }

private slots:
    void init()
    {
        QVERIFY(restart());
        document.edit("Quick", [](Scene& scene) { scene.look.samples = 4; });
        document.undoStack().clear();
    }

    void theReferenceCountsItsSamplesAndThenRests()
    {
        key(Qt::Key_F12);
        QTRY_COMPARE_WITH_TIMEOUT(titles(), QStringList{"Reference · 4 samples"}, 60000);
        settle();
        const QSignalSpy paints(&viewport(), &Viewport::painted);
        QTest::qWait(200);
        QVERIFY(paints.isEmpty());
        key(Qt::Key_F12);
        QVERIFY(titles().isEmpty());
    }

    void sidesAreChosenListedAndSwapped()
    {
        key(Qt::Key_3);
        key(Qt::Key_F8, Qt::ControlModifier);
        QTest::keyClick(shown<PropertyControl>("Side B: Shading")->findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(titles(), (QStringList{"Flat · Phong", "Improved · PBR (glTF)"}));
        const auto* list = shown<QTreeWidget>("What differs");
        QTRY_COMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->topLevelItem(1)->text(2), "PBR (glTF)");
        QTRY_VERIFY_WITH_TIMEOUT(shown<QLabel>("Measured difference")->text().contains("largest"), 30000);

        viewport().setFocus();
        key(Qt::Key_X, Qt::ShiftModifier);
        QCOMPARE(titles(), (QStringList{"Improved · PBR (glTF)", "Flat · Phong"}));
        QCOMPARE(steps(), 2);
    }

    void aVariantIsSavedComparedAndRestored()
    {
        const std::vector<Light> saved = document.scene().lights;
        key(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(steps(), 1);
        const QImage thumbnail =
            QImage::fromData(QByteArray::fromBase64(document.scene().variants[0].thumbnail.toLatin1()));
        QCOMPARE_GT(qGray(thumbnail.pixel(128, 50)), qGray(thumbnail.pixel(2, 2)) + 50);

        trigger("variant.showOnA");
        shown<QListWidget>("Variants")->item(0)->setText("Dusk");
        QTRY_COMPARE(titles(), (QStringList{"Dusk · Improved", "Improved"}));
        key(Qt::Key_4);
        const auto& difference = viewport().findChild<DifferenceView*>()->difference();
        settle();
        QTRY_VERIFY(difference && difference->maxDeltaE == 0);
        document.edit("Remove", [](Scene& scene) { scene.lights.pop_back(); });
        QTRY_VERIFY_WITH_TIMEOUT(difference && difference->maxDeltaE > 5, 30000);

        trigger("variant.restore");
        QVERIFY(document.scene().lights == saved);
        trigger("variant.delete");
        QVERIFY(document.scene().variants.empty() && document.scene().comparison.a.variant.isEmpty());
        document.undo();
        QCOMPARE(document.scene().comparison.a.variant, "Dusk");
    }

    void theMagnifierReadsTheSamePixelOfEachSide()
    {
        key(Qt::Key_2);
        viewport().setCamera({{}, {0, -1.5f, -2}, {0, 0, 0}, 50}); // From the unlit side.
        key(Qt::Key_Z);
        settle();
        const QPoint spot(viewport().width() / 4, viewport().height() / 2);
        mouse(QTest::MouseMove, &viewport(), spot);
        const std::vector<Magnifier::Loupe> loupes = viewport().findChild<Magnifier*>()->loupes();
        key(Qt::Key_Z);
        QCOMPARE(loupes.size(), 2);
        const QImage picture = viewport().grabFramebuffer();
        const QColor a = picture.pixelColor(spot);
        const QColor b = picture.pixelColor(spot + QPoint(picture.width() - picture.width() / 2, 0));
        QVERIFY(a != b);
        QCOMPARE(loupes[0].lines[0], QString("A:  %1  %2  %3").arg(a.red()).arg(a.green()).arg(a.blue()));
        QCOMPARE(loupes[1].lines[0], QString("B:  %1  %2  %3").arg(b.red()).arg(b.green()).arg(b.blue()));
    }

    void fittingAmbientIsOneStep()
    {
        const Scene before = document.scene();
        key(Qt::Key_F9, Qt::ShiftModifier);
        QCOMPARE(steps(), 1);
        QVERIFY(light(2).ambient != before.lights[2].ambient);
        document.undo();
        QVERIFY(document.scene() == before);
    }

    void solvingShowsAPreviewAndAppliesInOneStep()
    {
        const Scene before = document.scene();
        WindowShell shell(*window);
        SolveDialog dialog(shell, document, viewport());
        dialog.show();
        auto* canvas = dialog.findChild<SceneCanvas*>();
        QTRY_VERIFY_WITH_TIMEOUT(canvas->isSettled(), 60000);
        const QPoint spot = canvas->rect().center() - QPoint(0, 20);
        mouse(QTest::MouseClick, canvas, spot);
        auto* pins = dialog.findChild<PinList*>();
        QCOMPARE(pins->pins().size(), 1);
        const TargetPixel pin = pins->pins().front();
        QCOMPARE_LE(std::abs(qGreen(pin.color) - qGreen(canvas->grabFramebuffer().pixel(spot))), 2);
        QTRY_VERIFY(shown<QLabel>("Remaining error")->text().contains("ΔE 0.0"));
        QVERIFY(!applyButton(dialog)->isEnabled()); // It holds its point, so no light has changed.

        auto* strength = pins->findChild<QLineEdit*>();
        click(strength);
        QTest::keyClicks(strength, "0.102"); // 90 in sRGB.
        QTest::keyClick(strength, Qt::Key_Return);
        QVERIFY(dialog.isVisible());
        QTRY_VERIFY(applyButton(dialog)->isEnabled());
        QTRY_VERIFY(std::abs(qGreen(canvas->grabFramebuffer().pixel(spot)) - 90) <= 2);
        QVERIFY(document.scene() == before);
        click(applyButton(dialog));
        QCOMPARE(steps(), 1);
        QCOMPARE_LT(light(1).intensity, before.lights[1].intensity);
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
