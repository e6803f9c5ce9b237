#include "app/ui/files/gltf_dialog.h"
#include "app/ui/shell/background_work.h"
#include "app/ui/shell/banner.h"
#include "tests/ui/dialog_driver.h"
#include "tests/ui/editor_fixture.h"

#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QThread>
#include <QTimer>

using namespace chiaro;

class WorkflowTest : public QObject, EditorFixture, DialogDriver {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& content)
    {
        QFile file(folder.filePath(name));
        return file.open(QFile::WriteOnly) && file.write(content) > 0 ? file.fileName() : QString();
    }

    QString writeModel() { return write("wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"); }

    /// Null if it does not settle.
    QImage settledPicture()
    {
        viewport().repaint();
        return QTest::qWaitFor([this] { return viewport().isSettled(); }, 60000) ? viewport().grabFramebuffer()
                                                                                 : QImage();
    }

private slots:
    void initTestCase() { window->resize(860, 480); }

    void init() { QVERIFY(restart()); }
    void cleanup() { forgetAnswers(); }

    void savesWhatIsHalfTypedAndReopensToTheSamePicture()
    {
        viewport().setCamera({.name = {}, .position = {2, 1, -1}});
        click(shown("Intensity"));
        type("3");
        choose(folder.filePath("my.scene"));
        key(Qt::Key_S, Qt::ControlModifier);
        const QString path = folder.filePath("my.scene.chiaro");
        QCOMPARE(document.filePath(), path);
        QVERIFY(!window->isWindowModified());
        QCOMPARE(FileWorkflow::recentFiles().value(0), path);
        const QImage before = settledPicture();

        trigger("file.new");
        QVERIFY(document.scene().lights.empty());
        window->open(path);
        QCOMPARE(light(0).intensity, 3.0f);
        QVERIFY(!before.isNull());
        QCOMPARE(settledPicture(), before);
    }

    void failedOpenNamesTheFileAndKeepsTheDocument()
    {
        answer(QMessageBox::Ok);
        window->open(write("broken.chiaro", "{\"format\": "));
        QVERIFY(lastMessage.contains("broken.chiaro"));
        QVERIFY(document.scene() == threeLightScene());
    }

    void failedSaveKeepsTheChangesUnsaved()
    {
        document.reset(threeLightScene(), folder.filePath("gone/scene.chiaro"));
        trigger("add.cube");
        answer(QMessageBox::Ok);
        trigger("file.save");
        QVERIFY(lastMessage.contains("scene.chiaro"));
        QVERIFY(window->isWindowModified());
    }

    void asksBeforeLosingChanges()
    {
        trigger("edit.delete");
        answer(QMessageBox::Cancel);
        QVERIFY(!window->close());
        answer(QMessageBox::Save);
        onDialog<QFileDialog>([](QDialog& dialog) { dialog.reject(); });
        trigger("file.new");
        QCOMPARE(document.scene().lights.size(), 2);
        answer(QMessageBox::Discard);
        trigger("file.new");
        QVERIFY(document.scene().lights.empty());
    }

    void openedModelIsUntitled()
    {
        window->open(writeModel());
        QCOMPARE(triangleCount(document.scene()), 1);
        QVERIFY(document.filePath().isEmpty());
    }

    void droppedModelIsImportedInOneStep()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeModel())});
        const QPoint middle = window->rect().center();
        QDragEnterEvent dragEnter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window->windowHandle(), &dragEnter);
        QCoreApplication::sendEvent(window->windowHandle(), &drop);
        QTRY_COMPARE(document.scene().objects.size(), 2);
        QCOMPARE(steps(), 1);
    }

    void loadWarningsDoNotBlock()
    {
        window->open(write("lost.chiaro", R"({"format": "chiaro", "version": 1, "objects": [{"source": "no.obj"}]})"));
        const auto* banner = window->findChild<Banner*>("warnings");
        QVERIFY(banner->isVisible() && banner->accessibleName().contains("no.obj"));
    }

    void relinkingIsOneUndoStep()
    {
        window->open(write("lost.chiaro", R"({"format": "chiaro", "version": 1, "objects": [{"source": "no.obj"}]})"));
        trigger("window.problems");
        const auto* list = shown<QListWidget>("Problems");
        QCOMPARE(list->count(), 1);
        QVERIFY(list->item(0)->text().contains("no such file"));
        choose(writeModel());
        shown<QPushButton>("Relink")->click();
        QCOMPARE(triangleCount(document.scene()), 1);
        QCOMPARE(list->count(), 0);
        QCOMPARE(steps(), 1);
        document.undo();
        QVERIFY(document.scene().objects[0].source.path.endsWith("no.obj"));
        QCOMPARE(list->count(), 1);
        trigger("window.resetLayout");
    }

    void savingKeepsTheViewsUnknownKeys()
    {
        const QString path = write("newer.chiaro", R"({"format": "chiaro", "version": 1, "view": {"wobble": 3},
            "objects": [{"shape": "cube"}], "cameras": [{}]})");
        window->open(path);
        trigger("file.save");
        const Camera view = loadScene(path).scene.view.value_or(Camera());
        QCOMPARE(view.name, "Editor view");
        QCOMPARE(view.unknownKeys, R"({"wobble":3})");
    }

    void gltfIsWrittenOnlyAfterItsPreview()
    {
        QString figure;
        onDialog<GltfDialog>([&](QDialog& dialog) {
            figure = dialog.findChild<QLabel*>("difference")->text();
            choose(folder.filePath("level"));
            dialog.accept();
        });
        trigger("file.exportGltf");
        QVERIFY(figure.contains("Delta E"));
        QVERIFY(loadScene(folder.filePath("level.glb")).scene.lights == document.scene().lights);
    }

    void longWorkCanBeCancelled()
    {
        onDialog<QDialog>([](QDialog& dialog) { dialog.findChild<QPushButton*>()->click(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, runInBackground(window.get(), "Working", [](const Progress& progress) {
                                     for (int step = 0; step < 3000; ++step) {
                                         progress(0);
                                         QThread::msleep(10);
                                     }
                                 }));
    }

    void exportsTheComparisonAsShown()
    {
        trigger("view.sideBySide");
        onDialog<QDialog>([this](QDialog& dialog) {
            dialog.findChild<QComboBox*>("content")->setCurrentText("The comparison alone");
            dialog.findChild<QSpinBox*>("width")->setValue(128);
            dialog.findChild<QSpinBox*>("height")->setValue(48);
            choose(folder.filePath("picture"));
            dialog.accept();
        });
        trigger("file.exportImage");
        const QImage image(folder.filePath("picture.png"));
        QCOMPARE(image.size(), QSize(128, 48));
        // Low on the ball, which is lit from above: improved ambient is the darker there.
        QVERIFY(qGray(image.pixel(32, 32)) > qGray(image.pixel(96, 32)));
        QCOMPARE(image.pixel(0, 0), image.pixel(64, 0));
    }

    void exportsTheDifferenceWithItsLegend()
    {
        trigger("view.difference");
        onDialog<QDialog>([this](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(480);
            dialog.findChild<QSpinBox*>("height")->setValue(160);
            choose(folder.filePath("map"));
            dialog.accept();
        });
        trigger("file.exportImage");
        const QImage image(folder.filePath("map.png"));
        QCOMPARE(image.size(), QSize(480, 160));
        // The background is equal on both sides; the label of A and the legend lie over it.
        QCOMPARE(image.pixel(2, 2), qRgb(0, 0, 0));
        QVERIFY(image.pixel(16, 25) != qRgb(0, 0, 0));
        QVERIFY(image.pixel(100, 144) != qRgb(0, 0, 0));
    }

    void floatingAndRedockingLeavesThePicture()
    {
        trigger("window.resetLayout");
        const QImage before = settledPicture();
        for (QDockWidget* dock : window->findChildren<QDockWidget*>())
            dock->setFloating(true);
        QTRY_VERIFY(viewport().width() > before.width());
        trigger("window.resetLayout");
        QTRY_COMPARE(viewport().size() * viewport().devicePixelRatio(), before.size());
        QCOMPARE(settledPicture(), before);
    }

    void remembersItsLayout()
    {
        window->findChild<QDockWidget*>("objectsDock")->close();
        QVERIFY(window->close());
        window = std::make_unique<MainWindow>(document);
        window->show();
        QVERIFY(!window->findChild<QDockWidget*>("objectsDock")->isVisible());
        QVERIFY(window->findChild<QDockWidget*>("lightsDock")->isVisible());
    }

    void toolShortcutsChooseTheHandles()
    {
        document.selection().selectObject(0);
        viewport().setCamera({});
        key(Qt::Key_R);
        key(Qt::Key_S, Qt::ShiftModifier);
        startDrag(&viewport(), 60);
        release(&viewport());
        key(Qt::Key_S, Qt::ShiftModifier);
        key(Qt::Key_W);
        QVERIFY(document.scene().objects[0].scale == glm::vec3(1.5f));

        startDrag(&viewport(), 60);
        release(&viewport());
        QCOMPARE_GT(document.scene().objects[0].position.x, 0);
        QCOMPARE(steps(), 2);
    }
};

QTEST_MAIN(WorkflowTest)
#include "workflow_test.moc"
