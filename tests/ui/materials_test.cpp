#include "model/scene/parts.h"
#include "tests/ui/tiles_fixture.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

using namespace chiaro;

/// Changing the material of a part or an object in the Inspector of a real window.
class MaterialsTest : public QObject, TilesFixture {
    Q_OBJECT

    MaterialEdits editsOf(const QString& part) const { return object().parts.value(part).material; }
    QString textIn(const QString& field) const { return shown(field)->text(); }
    bool isMarked(const QString& row) const { return shown<QToolButton>("Reset " + row) != nullptr; }

    void shade(ShadingModel shading)
    {
        document.edit("Shading", [shading](Scene& scene) { scene.look.shading = shading; });
    }

private slots:
    void init()
    {
        document.reset(tiles);
        QVERIFY(activate());
    }

    void aClickedPartShowsItsOwnValuesAndTakesOneChange()
    {
        clickAt(onRight);
        QCOMPARE(textIn("Roughness"), "0.5");
        clickAt(onLeft);
        QCOMPARE(textIn("Roughness"), "0.25");
        VERIFY_CONTAINS(window->findChild<QLabel*>("materialSubject")->text(), "Left");
        enter("Metal", "1");
        QCOMPARE(editsOf("Left"), MaterialEdits{.metallic = 1});
        QVERIFY(editsOf("Right").isEmpty() && object().whole.material.isEmpty());
        QVERIFY(isMarked("Metal") && !isMarked("Roughness"));

        click(shown<QToolButton>("Reset Metal"));
        QCOMPARE(object(), tiles.objects[0]);
        QCOMPARE(textIn("Metal"), "0");
        QVERIFY(!isMarked("Metal"));
        QCOMPARE(steps(), 2);
    }

    void everyValueIsEditedAndReset()
    {
        document.selection().selectObject(0, {"Left"});
        for (const Property<MaterialEdits>& property : properties<MaterialEdits>()) {
            const bool isColor = property.kind == ValueKind::OptionalColor;
            enter(isColor ? property.label + " strength" : property.label, "0.75");
            MaterialEdits wanted;
            const glm::vec3 color = property.key == "color" ? glm::vec3(0.75f, 0, 0) : glm::vec3(0.75f);
            property.set(wanted, isColor ? Value(color) : Value(0.75f));
            QVERIFY2(editsOf("Left") == wanted, qPrintable(property.key));
            click(shown<QToolButton>("Reset " + property.label));
            QVERIFY2(editsOf("Left").isEmpty(), qPrintable(property.key));
        }
    }

    void aDragIsOneStepAndEscapeTakesItBack()
    {
        document.selection().selectObject(0, {"Left"});
        QLineEdit* field = shown("Glass");
        const int width = field->width();
        startDrag(field, 40);
        QVERIFY(isMarked("Glass"));
        QCOMPARE(field->width(), width);
        key(Qt::Key_Escape);
        release(field);
        QVERIFY(editsOf("Left").isEmpty() && !isMarked("Glass"));
        startDrag(field, 40);
        release(field);
        QCOMPARE_GT(editsOf("Left").transmission.value_or(0), 0.1f);
        QCOMPARE(steps(), 1);
    }

    void severalPartsChangeFromTheirOwnValues()
    {
        document.selection().selectObject(0, {"Left", "Right"});
        QCOMPARE(textIn("Roughness"), "Mixed");
        enter("Roughness", "*2");
        QVERIFY(editsOf("Left").roughness == 0.5f && editsOf("Right").roughness == 1.0f);
        enter("Roughness", "*2"); // This would take one of them past 1.
        QCOMPARE(steps(), 1);
    }

    void aPartShowsWhatTheWholeObjectWasGiven()
    {
        document.selection().selectObject(0);
        QCOMPARE(textIn("Roughness"), "Mixed");
        enter("Roughness", "0.9");
        QVERIFY(object().whole.material.roughness == 0.9f && object().parts.isEmpty());
        document.selection().selectObject(0, {"Left"});
        QCOMPARE(textIn("Roughness"), "0.9");
        QVERIFY(!isMarked("Roughness"));
    }

    void phongsFieldsAreHiddenUnderPbr()
    {
        document.selection().selectObject(0);
        shade(ShadingModel::Pbr);
        QVERIFY(shown("Roughness") && !shown<QCheckBox>("Override"));
        shade(ShadingModel::Phong);
        shown<QCheckBox>("Override")->click();
        QVERIFY(shown("Shininess"));
        shade(ShadingModel::Pbr);
        QVERIFY(!shown("Shininess"));
        shown<QCheckBox>("Override")->click(); // It still hides the model's materials, so it can be switched off.
        QVERIFY(!object().material);
    }
};

QTEST_MAIN(MaterialsTest)
#include "materials_test.moc"
