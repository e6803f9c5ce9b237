#include "app/ui/form/property_control.h"
#include "app/ui/lights/light_bindings.h"
#include "app/ui/mixer/light_table.h"
#include "app/ui/mixer/mixer_model.h"
#include "app/ui/theme/icons.h"
#include "model/assets/light_file.h"
#include "model/lights/derived_properties.h"
#include "tests/ui/editor_fixture.h"
#include "tests/ui/light_samples.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>

using namespace chiaro;

/// Walks the property tables, so that a new row or a new type of light is tested without a change here.
class PropertiesTest : public QObject, EditorFixture {
    Q_OBJECT

    ScratchFolder m_files;

    QDockWidget* dock(const char* name) const { return window->findChild<QDockWidget*>(name); }

    static const Property<Light>& lightProperty(const QString& key)
    {
        const DerivedProperty* derived = findDerivedProperty(key);
        return derived ? *derived : *findProperty<Light>(key);
    }

    template <typename Owner>
    static void addKeyRows()
    {
        QTest::addColumn<QString>("key");
        for (const Property<Owner>& property : properties<Owner>())
            QTest::newRow(qPrintable(property.key)) << property.key;
    }

    static void addLightRows()
    {
        QTest::addColumn<LightType>("type");
        QTest::addColumn<QString>("key");
        for (const LightType type : lightTypes()) {
            const auto addRow = [type](const PropertyInfo& property) {
                QTest::addRow("%s %s", traitsOf(type).key.data(), qPrintable(property.key)) << type << property.key;
            };
            std::ranges::for_each(properties<Light>(), addRow);
            std::ranges::for_each(derivedProperties(), addRow);
        }
    }

    /// Leaves one selected light, a group that it can join and a sun that it can follow.
    void startWithLight(LightType type, const QString& key)
    {
        Scene scene;
        scene.lights = {{.name = "Lamp", .type = type, .direction = {1, -1, 1}},
                        {.name = "Sun", .type = LightType::Directional}};
        // These give the lamp the rows that depend on its other values, and a profile to choose.
        scene.lights[0].angularDiameter = scene.lights[0].radius = key == "visible" ? 1 : 0;
        scene.lights[0].image.path = key == "sun" ? skyPath : key == "rotation" ? studioPath : QLatin1StringView();
        scene.lights[1].profile = loadLightFile(scene, AssetKind::Profile, writeSampleProfile(m_files));
        scene.groups = {{.name = "Practicals"}};
        document.reset(scene);
        document.selection().selectLights({0});
    }

    /// A number that is legal, and is unlikely to be the present one.
    static float numberFor(const PropertyInfo& property)
    {
        const float number = std::lerp(property.slider.min, property.slider.max, 0.3f);
        return property.isWhole ? std::round(number) : number;
    }

    /// Types a new text or number into `field`, and returns it.
    static Value typeInto(QLineEdit* field, const PropertyInfo& property)
    {
        Value value = property.kind == ValueKind::Text ? Value(QString("Typed")) : Value(numberFor(property));
        if (field->isReadOnly())
            QTest::keyClick(field, Qt::Key_Return);
        field->selectAll();
        QTest::keyClicks(field, valueText(value));
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::processEvents();
        return value;
    }

    /// Uses the editor's widgets as a user would, and returns the value that was entered. For a vector that is X, and
    /// for a colour it is the strength or red.
    static Value operate(const QWidget* editor, const PropertyInfo& property)
    {
        if (auto* box = editor->findChild<QComboBox*>()) {
            const int next = (box->currentIndex() + 1) % box->count();
            const QString chosen = box->itemData(next).toString();
            QTest::keyClick(box, next == 0 ? Qt::Key_Home : Qt::Key_Down);
            return chosen;
        }
        if (property.kind != ValueKind::Toggle)
            return typeInto(editor->findChild<QLineEdit*>(), property);
        auto* box = editor->findChild<QCheckBox*>();
        const bool wanted = !box->isChecked();
        QTest::keyClick(box, Qt::Key_Space);
        return wanted;
    }

    /// The edit must be one undo step that has put the `entered` value in the document.
    void verifyEdit(const Value& entered, const Value& before, const Value& after)
    {
        QCOMPARE(steps(), 1);
        QVERIFY(after != before);
        const auto* number = std::get_if<float>(&entered);
        if (!number) {
            QCOMPARE(valueText(after), valueText(entered));
            return;
        }
        const auto* vector = std::get_if<glm::vec3>(&after);
        QCOMPARE_LE(std::abs((vector ? vector->x : std::get<float>(after)) - *number), 0.01f * std::abs(*number));
    }

    /// The panel must show the property exactly if it applies to `item()`, and editing it there must change the item.
    template <typename Owner, typename Item>
    void verifyPanel(const char* dockName, const Property<Owner>& property, const Item& item)
    {
        dock(dockName)->raise();
        QCoreApplication::processEvents();
        QList<PropertyControl*> controls = dock(dockName)->findChildren<PropertyControl*>(property.key);
        controls.removeIf([](const QWidget* control) { return !control->isVisible(); });
        QCOMPARE(controls.size(), property.appliesTo(item()) ? 1 : 0);
        if (controls.isEmpty())
            return;
        const Value before = property.get(item());
        const Value entered = operate(controls.front(), property);
        verifyEdit(entered, before, property.get(item()));
    }

    void startWithObject()
    {
        Scene scene = threeLightScene();
        scene.objects[0].material = Material();
        document.reset(scene);
        document.selection().selectObject(0);
    }

private slots:
    void initTestCase()
    {
        dock("mixerDock")->show();
        viewport().hide(); // Nothing here looks at the picture, and drawing it would take most of the time.
        QVERIFY(activate());
    }

    void lightPropertyIsEditedInTheInspector_data() { addLightRows(); }

    void lightPropertyIsEditedInTheInspector()
    {
        QFETCH(LightType, type);
        QFETCH(QString, key);
        const Property<Light>& property = lightProperty(key);
        startWithLight(type, key);
        if (property.role == PropertyRole::Brightness)
            trigger("unit." + key);
        else if (property.role == PropertyRole::SunBrightness)
            trigger("unit.lumens");
        verifyPanel("inspectorDock", property, [this] { return light(0); });
    }

    void lightPropertyIsEditedInTheMixer_data() { addLightRows(); }

    void lightPropertyIsEditedInTheMixer()
    {
        QFETCH(LightType, type);
        QFETCH(QString, key);
        const Property<Light>& property = lightProperty(key);
        startWithLight(type, key);
        auto* table = window->findChild<LightTable*>();
        const QList<QAction*> offers = table->columnMenu()->actions();
        const auto offer = std::ranges::find(offers, QVariant(key), &QAction::data);
        QVERIFY(offer != offers.end());
        if (!(*offer)->isChecked())
            (*offer)->trigger();
        const QModelIndex cell = table->model()->index(0, int(offer - offers.begin()));
        QVERIFY(cell.isValid() && !table->isColumnHidden(cell.column()));
        QCOMPARE(table->model()->headerData(cell.column(), Qt::Horizontal).toString(), property.label);
        QCOMPARE(table->cellAt(cell).shape != MixCell::Shape::Blank, property.appliesTo(light(0)));
        if (!property.appliesTo(light(0)))
            return;

        const Value before = property.get(light(0));
        table->activate(cell);
        const QPointer<QWidget> popup = QApplication::activePopupWidget();
        Value entered;
        if (const auto* menu = qobject_cast<QMenu*>(popup)) {
            const QList<QAction*> items = menu->actions();
            const auto item = std::ranges::find(items, false, &QAction::isChecked);
            QVERIFY(item != items.end());
            const Binding binding = bindLights(property, std::make_shared<std::vector<int>>(1, 0));
            const std::vector<Choice> ofScene = binding.read(document.scene()).value_or(DisplayValue()).choices;
            entered = (ofScene.empty() ? property.choices : ofScene).at(item - items.begin()).key;
            (*item)->trigger();
        } else if (popup) {
            const QString component = property.label + (property.kind == ValueKind::Color ? " R" : " X");
            const QList<QLineEdit*> fields = popup->findChildren<QLineEdit*>();
            const auto field = std::ranges::find(fields, component, &QWidget::accessibleName);
            QVERIFY(field != fields.end());
            entered = typeInto(*field, property);
        } else if (auto* field = qobject_cast<QLineEdit*>(table->indexWidget(cell))) {
            entered = typeInto(field, property);
        } else {
            QCOMPARE(property.kind, ValueKind::Toggle);
            entered = !std::get<bool>(before);
        }
        if (popup)
            popup->close();
        verifyEdit(entered, before, property.get(light(0)));
    }

    void objectPropertyIsEditedInTheInspector_data() { addKeyRows<Object>(); }

    void objectPropertyIsEditedInTheInspector()
    {
        QFETCH(QString, key);
        startWithObject();
        const Property<Object>& property = *findProperty<Object>(key);
        if (!property.appliesTo(document.scene().objects[0])) {
            // It is one of those that only a model from a file has.
            Scene scene = document.scene();
            scene.objects[0].source.path = ":/samples/models/absent.obj";
            scene.objects[0].origin = glm::vec3(0);
            document.reset(scene);
            document.selection().selectObject(0);
        }
        QVERIFY(property.appliesTo(document.scene().objects[0]));
        verifyPanel("inspectorDock", property, [this] { return document.scene().objects[0]; });
    }

    void materialPropertyIsEditedInTheInspector_data() { addKeyRows<Material>(); }

    void materialPropertyIsEditedInTheInspector()
    {
        QFETCH(QString, key);
        startWithObject();
        verifyPanel("inspectorDock", *findProperty<Material>(key),
                    [this] { return document.scene().objects[0].material.value_or(Material()); });
    }

    void lookPropertyIsEditedInItsPanel_data() { addKeyRows<Look>(); }

    void lookPropertyIsEditedInItsPanel()
    {
        QFETCH(QString, key);
        const Property<Look>& property = *findProperty<Look>(key);
        Scene scene;
        scene.look.renderer = RendererKind::Reference; // Some properties apply only to this renderer.
        QVERIFY(property.appliesTo(scene.look));
        document.reset(scene);
        verifyPanel("lookDock", property, [this] { return document.scene().look; });
    }

    void mixerKeepsItsColumnOrder()
    {
        const QStringList known{"enabled", "solo",         "name",   "type",     "group",      "color",
                                "kelvin",  "intensity",    "lumens", "azimuth",  "innerAngle", "ambient",
                                "falloff", "halfDistance", "range",  "constant", "shadows",    "locked"};
        QStringList found;
        for (const PropertyInfo* property : MixerModel::columns())
            if (known.contains(property->key))
                found << property->key;
        QCOMPARE(found, known);
    }

    void everyLightTypeHasAnIconAndAnAddAction()
    {
        viewport().show();
        const QList<QAction*> menus = window->menuBar()->actions();
        const auto addMenu = std::ranges::find(menus, "&Add", &QAction::text);
        QVERIFY(addMenu != menus.end());
        for (const LightType type : lightTypes()) {
            const char* key = traitsOf(type).key.data();
            const QImage icon = themedIcon(iconName(type)).pixmap(24).toImage();
            QImage blank = icon;
            blank.fill(Qt::transparent);
            QVERIFY2(icon != blank, key);

            QAction* add = action(QString("add.") + key);
            QVERIFY2((*addMenu)->menu()->actions().contains(add), key);
            QCOMPARE(add->icon().pixmap(24).toImage(), icon);
            document.reset(threeLightScene());
            (add->menu() ? add->menu()->actions().front() : add)->trigger();
            QCOMPARE(document.scene().lights.size(), 4);
            QCOMPARE(light(3).type, type);
        }
    }
};

QTEST_MAIN(PropertiesTest)
#include "properties_test.moc"
