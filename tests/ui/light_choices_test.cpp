#include "app/ui/edit/array_dialog.h"
#include "app/ui/files/gltf_dialog.h"
#include "app/ui/form/section_heading.h"
#include "app/ui/mixer/light_table.h"
#include "app/ui/mixer/mixer_model.h"
#include "app/ui/properties/light_inspector.h"
#include "app/ui/properties/profile_plot.h"
#include "model/io/light_files/light_files.h"
#include "tests/ui/dialog_driver.h"
#include "tests/ui/editor_fixture.h"
#include "tests/ui/light_samples.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

using namespace chiaro;

/// Area lights and environments, and the files that lights take, in a real window.
class LightChoicesTest : public QObject, EditorFixture, DialogDriver {
    Q_OBJECT

    ScratchFolder m_files;
    QString m_profile = writeSampleProfile(m_files);
    QString m_gobo = writeSampleGobo(m_files);
    QString m_room = writeSampleEnvironment(m_files);

    const Scene& scene() const { return document.scene(); }
    void select(const std::vector<int>& rows) { document.selection().selectLights(rows); }
    QString chosen(const QString& row) const { return shown<QComboBox>(row)->currentText(); }

    /// Opens the list and clicks the entry.
    void pick(const QString& row, const QString& entry)
    {
        auto* box = shown<QComboBox>(row);
        QVERIFY2(box && box->findText(entry) >= 0, qPrintable(entry));
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(box->findText(entry), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }

    void pickFile(const QString& row, const QString& path)
    {
        choose(path);
        pick(row, "Choose File…");
    }

    /// Returns whether the window took it.
    bool drop(const QStringList& paths)
    {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(path);
        data.setUrls(urls);
        const QPoint place = viewport().mapTo(window.get(), viewport().rect().center());
        QDragEnterEvent entering(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.get(), &entering);
        if (!entering.isAccepted())
            return false;
        QDropEvent dropping(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.get(), &dropping);
        QCoreApplication::processEvents();
        return true;
    }

    QStringList sections() const
    {
        QCoreApplication::processEvents();
        QMap<int, QString> byHeight;
        for (auto* button : window->findChild<QDockWidget*>("inspectorDock")->findChildren<QAbstractButton*>())
            if (dynamic_cast<SectionHeading*>(button) && button->isVisible())
                byHeight.insert(button->mapTo(window.get(), QPoint()).y(), button->text());
        return byHeight.values();
    }

    /// `across` is a fraction of the thumbnail's width.
    QColor thumbnailColor(const QString& name, qreal aspect, qreal across) const
    {
        auto* thumbnail = shown<QWidget>(name);
        const QImage picture = thumbnail->grab(thumbnail->contentsRect()).toImage();
        const qreal width = std::min<qreal>(picture.width(), aspect * picture.height());
        return picture.pixelColor(int(across * width), int(width / aspect / 2));
    }

private slots:
    void init()
    {
        forgetAnswers();
        QVERIFY(restart());
    }

    void eachTypeShowsOnlyItsOwnSections()
    {
        key(Qt::Key_8, Qt::ControlModifier);
        QCOMPARE(light(3).type, LightType::Area);
        QCOMPARE(sections(), QStringList({"Light", "Size", "Placement", "Beam", "Terms", "Falloff", "Links"}));
        key(Qt::Key_9, Qt::ControlModifier);
        QCOMPARE(sections(), QStringList({"Light", "Environment", "Terms", "Links"}));
        QVERIFY(light(4).image.loaded && light(4).image.path == studioPath);
        QCOMPARE(steps(), 2);
    }

    void aSizeCanBeDraggedToZero()
    {
        enter("Radius", "0.01");
        QLineEdit* radius = shown("Radius");
        const QPoint place = radius->mapTo(window.get(), QPoint());
        startDrag(radius, -radius->width() / 2);
        release(radius);
        QCOMPARE(light(0).radius, 0.0f);
        QCoreApplication::processEvents();
        QCOMPARE(radius->mapTo(window.get(), QPoint()), place); // No row above it has come or gone.
    }

    void anEnvironmentKeepsItsIntensityRowUnderAPhotometricUnit()
    {
        trigger("unit.lumens");
        trigger("add.evenEnvironment");
        QVERIFY(isEnvironment(light(3)) && !light(3).image.isSet());
        enter("Intensity", "3");
        trigger("unit.intensity");
        QCOMPARE(light(3).intensity, 3.0f);
    }

    void theSkyFollowsTheSelectedSun()
    {
        trigger("add.directional");
        enter("Intensity", "10");
        trigger("add.sky");
        QVERIFY(isSky(light(4)) && light(4).visible);
        QCOMPARE(light(4).sun, light(3).id);
        QCOMPARE(light(4).intensity, 2.0f);
        QCOMPARE(chosen("Sun"), light(3).name);
        pick("Sun", "Sun");
        QCOMPARE(light(4).sun, light(2).id);
        document.edit("Delete", [](Scene& edited) { edited.lights.erase(edited.lights.begin() + 2); });
        QCOMPARE(chosen("Sun"), "Missing: Sun");
    }

    void theSkyBringsASunIfThereIsNone()
    {
        select({2});
        trigger("edit.delete");
        trigger("add.sky");
        QVERIFY(isSun(light(2)) && isSky(light(3)));
        QCOMPARE(light(2).angularDiameter, 0.53f);
        QCOMPARE(light(3).sun, light(2).id);
        document.undo();
        QCOMPARE(scene().lights.size(), 2);
    }

    void anEnvironmentFromAFileShowsAsItIsTurned()
    {
        choose(m_room);
        trigger("add.environmentFile");
        QCOMPARE(light(3).name, "room");
        QCOMPARE(chosen("Image"), "room.hdr");
        QCOMPARE(thumbnailColor("Image preview", 2, 0.15).hsvHue(), 0);
        QCOMPARE(thumbnailColor("Image preview", 2, 0.65).hsvHue(), 240);
        QVERIFY(activate());
        enter("Rotation", "90"); // What lay towards +X now lies towards -Z, in the middle.
        QCOMPARE(thumbnailColor("Image preview", 2, 0.4).hsvHue(), 240);
        QCOMPARE(thumbnailColor("Image preview", 2, 0.85).hsvHue(), 0);
    }

    void aLampThatBecomesAnEnvironmentDoesNotBlind()
    {
        enter("Intensity", "5000");
        pick("Type", "Environment");
        QVERIFY(light(0).image.loaded);
        QCOMPARE_LE(light(0).intensity, 1.0f);
        QCOMPARE(steps(), 2);
    }

    void aProfileSetsTheIntensityInTheSameStep()
    {
        select({0, 1, 2});
        pickFile("Profile", m_profile);
        QCOMPARE(steps(), 1);
        for (const int row : {0, 1}) {
            QCOMPARE(light(row).intensity, 800.0f);
            QVERIFY(light(row).constant == 0 && light(row).linear == 0 && light(row).quadratic == 1);
        }
        QVERIFY(light(0).profile.loaded && light(0).profile.loaded == light(1).profile.loaded);
        QCOMPARE(light(2), threeLightScene().lights[2]);
        QVERIFY(shown<ProfilePlot>("Polar plot"));

        select({0});
        pick("Profile", "None");
        QVERIFY(!light(0).profile.isSet() && !shown<ProfilePlot>("Polar plot"));
        select({0, 1});
        QCOMPARE(shown<QComboBox>("Profile")->currentIndex(), -1);
        QVERIFY(!shown<ProfilePlot>("Polar plot"));
        pick("Profile", "lamp.ies");
        QCOMPARE(light(0).profile, light(1).profile);
    }

    void thePolarPlotShowsTheFilesValues()
    {
        const auto profile = std::static_pointer_cast<const Profile>(readLightFile(AssetKind::Profile, m_profile));
        const auto levelReach = [&](float around, int side) {
            qreal reach = 0;
            for (const QPointF& point : polarCurve(*profile, around))
                if (std::abs(point.y()) < 0.02 * std::abs(point.x()))
                    reach = std::max(reach, side * point.x());
            return reach;
        };
        QCOMPARE_LT(std::abs(levelReach(0, 1) - 0.5), 0.02);
        QCOMPARE_LT(levelReach(0, -1), 0.02);
        QCOMPARE_LT(std::abs(levelReach(90, 1) - 0.25), 0.02);
        QCOMPARE_LT(std::abs(levelReach(90, -1) - 0.25), 0.02);
        QCOMPARE_LT(std::abs(polarCurve(*profile, 0).boundingRect().bottom() - 1), 0.02);
    }

    void gobosAreBuiltInOrFromAFile()
    {
        const Choice builtIn = builtInLightFiles(AssetKind::Gobo).front();
        pick("Gobo", builtIn.label);
        QVERIFY(light(0).gobo.loaded && light(0).gobo.path == builtIn.key);
        pickFile("Gobo", m_gobo);
        QCOMPARE(thumbnailColor("Gobo preview", 1, 0.25), QColor(Qt::red));
        QCOMPARE(thumbnailColor("Gobo preview", 1, 0.75), QColor(Qt::blue));
    }

    void aBadFileOrCancellingChangesNothing()
    {
        pickFile("Profile", m_files.write("bad.ies", "Not photometry"));
        const auto* refusal = window->findChild<LightInspector*>()->findChild<QLabel*>("refusal");
        QVERIFY(refusal->isVisible());
        VERIFY_CONTAINS(refusal->text(), "bad.ies");
        VERIFY_CONTAINS(refusal->text(), "TILT");
        onDialog<QFileDialog>([](QDialog& dialog) { dialog.reject(); });
        pick("Profile", "Choose File…");
        QCOMPARE(chosen("Profile"), "None");

        answer(QMessageBox::Ok);
        QVERIFY(drop({m_files.write("bad.hdr", "Not a picture")}));
        VERIFY_CONTAINS(lastMessage, "bad.hdr");
        QCOMPARE(steps(), 0);
        QVERIFY(scene().lights == threeLightScene().lights);
    }

    void aDroppedProfileGoesToTheSelectionOrMakesADownlight()
    {
        select({1, 2});
        QVERIFY(drop({m_profile}));
        QVERIFY(light(1).profile.loaded && !light(0).profile.isSet() && !light(2).profile.isSet());
        document.edit("Ceiling", [](Scene& edited) {
            edited.objects[0].shape = Shape::Plane;
            edited.objects[0].scale = glm::vec3(20);
            edited.objects.push_back(edited.objects[0]);
            edited.objects[1].position.y = 3;
        });
        viewport().setCamera({"", {0, 2, 6}, {1, 0, 0}});
        select({2});
        QVERIFY(drop({m_profile}));
        QCOMPARE(steps(), 3);
        QCOMPARE(light(3).intensity, 800.0f);
        QCOMPARE(light(3).direction, glm::vec3(0, -1, 0));
        QCOMPARE_LT(glm::distance(light(3).position, glm::vec3(1, 2.9f, 0)), 0.1f);
        QCOMPARE(document.selection().lights(), std::vector{3});
    }

    void aDroppedPictureIsAGobo()
    {
        QVERIFY(drop({m_gobo}));
        QCOMPARE(light(0).gobo.path, m_gobo);
        select({1});
        QVERIFY(drop({m_gobo}));
        QVERIFY(hasGobo(light(3)) && light(3).gobo.loaded);
        QVERIFY(!drop({m_files.write("notes.txt", "")}));

        select({1});
        QVERIFY(drop({m_gobo, m_files.write("triangle.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")}));
        QCOMPARE(scene().objects.size(), 2);
        QCOMPARE(std::ranges::count_if(scene().lights, hasGobo), 2); // It was taken for the model's texture.
    }

    void aDroppedPanoramaGoesToTheOnlyEnvironment()
    {
        QVERIFY(drop({m_room}));
        QCOMPARE(light(3).image.path, m_room);
        select({0});
        const QString other = writeSampleEnvironment(m_files, "other.HDR");
        QVERIFY(drop({other}));
        QCOMPARE(scene().lights.size(), 4);
        QCOMPARE(light(3).image.path, other);

        trigger("add.studio");
        QVERIFY(drop({m_room}));
        QVERIFY(light(3).image.path == other && light(4).image.path == m_room);
    }

    void openingALightFileKeepsTheDocument()
    {
        enter("Intensity", "2");
        window->open(m_gobo);
        choose(m_room);
        trigger("file.import");
        QCOMPARE(steps(), 3);
        QVERIFY(light(0).gobo.loaded && light(3).image.loaded);
    }

    void aMissingFileIsShownAndRelinked()
    {
        window->open(m_files.writeDocument(R"("lights": [{"type": "spot", "profile": "gone.ies", "intensity": 5}])"));
        QCOMPARE(chosen("Profile"), "Missing: gone.ies");
        trigger("window.problems");
        const auto* problems = shown<QListWidget>("Problems");
        VERIFY_CONTAINS(problems->item(0)->text(), "gone.ies");
        QString filter;
        onDialog<QFileDialog>([&](QFileDialog& dialog) {
            filter = dialog.selectedNameFilter();
            choose(m_profile);
        });
        shown<QPushButton>("Relink")->click();
        VERIFY_CONTAINS(filter, "*.ies");
        QCOMPARE(problems->count(), 0);
        QVERIFY(light(0).profile.loaded && light(0).intensity == 5);
        trigger("window.resetLayout");
    }

    void aPastedLightBringsItsFile()
    {
        QVERIFY(drop({m_gobo}));
        trigger("edit.copy");
        document.reset({});
        trigger("edit.paste");
        QVERIFY(light(0).gobo.loaded);
    }

    void theMixerNamesAndChoosesFiles()
    {
        window->findChild<QDockWidget*>("mixerDock")->show();
        QCoreApplication::processEvents();
        auto* table = window->findChild<LightTable*>();
        const auto& columns = MixerModel::columns();
        const int column = int(std::ranges::find(columns, "gobo", &PropertyInfo::key) - columns.begin());
        QCOMPARE(table->cellAt(table->model()->index(0, column)).text, "None");
        QCOMPARE(table->cellAt(table->model()->index(1, column)).shape, MixCell::Shape::Blank);
        table->activate(table->model()->index(0, column));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        choose(m_gobo);
        menu->setActiveAction(menu->actions().back());
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(table->cellAt(table->model()->index(0, column)).text, "flag.png");
        table->sortByColumn(column, Qt::AscendingOrder);
        QCOMPARE(table->cellAt(table->model()->index(0, column)).text, "flag.png");
        table->sortByColumn(-1, Qt::AscendingOrder);
    }

    void anEnvironmentAloneCountsAsLight()
    {
        trigger("edit.selectAll");
        trigger("edit.delete");
        const auto* advice = window->findChild<QWidget*>("advice");
        QVERIFY(advice->isVisible());
        trigger("add.studio");
        QVERIFY(!advice->isVisible());
        trigger("view.sideBySide");
        VERIFY_CONTAINS(advice->accessibleName(), "environment has no ambient");
    }

    void copiesAndVariantsKeepTheirFiles()
    {
        QVERIFY(drop({m_room}));
        trigger("edit.duplicate");
        QVERIFY(light(4).image.loaded && light(4).image == light(3).image);
        const std::vector<Light> saved = scene().lights;
        trigger("compare.saveVariant");
        trigger("window.resetLayout");
        pick("Image", "None (even)");
        QVERIFY(!light(4).image.isSet());
        trigger("variant.restore");
        QVERIFY(scene().lights == saved);
        QCOMPARE(chosen("Image"), "room.hdr");
    }

    void aGltfExportNamesItsLossesAndKeepsPathsRelative()
    {
        QVERIFY(drop({m_gobo}));
        QString notes;
        onDialog<GltfDialog>([&](QDialog& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                notes += label->text();
            choose(m_files.path("lights.glb"));
            dialog.accept();
        });
        trigger("file.exportLights");
        VERIFY_CONTAINS(notes, "no gobos");
        const QByteArray written = contentsOf(m_files.path("lights.glb"));
        QVERIFY(written.contains("flag.png") && !written.contains("/flag.png"));
    }

    void softboxesInALineDoNotOverlap()
    {
        trigger("add.area");
        enter("Width", "6");
        trigger("add.array");
        window->findChild<ArrayDialog*>()->accept();
        QCOMPARE_GT(glm::distance(light(3).position, light(4).position), 6.0f);
    }
};

QTEST_MAIN(LightChoicesTest)
#include "light_choices_test.moc"
