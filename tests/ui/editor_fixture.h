#pragma once

#include "app/ui/main_window.h"
#include "app/ui/theme/theme.h"
#include "model/document/selection.h"
#include "viewport/widget/viewport.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace chiaro {

/// A sphere under a spot, a point and a directional light.
inline Scene threeLightScene()
{
    Scene scene;
    scene.objects.emplace_back().name = "Ball";
    scene.objects[0].shape = Shape::Sphere;
    scene.lights = {{.name = "Key", .type = LightType::Spot, .position = {0, 3, 0}, .range = {}},
                    {.name = "Fill", .position = {2, 1, 1}, .range = {}},
                    {.name = "Sun", .type = LightType::Directional, .range = {}}};
    scene.look.shadows = false;
    assignIds(scene);
    return scene;
}

/// A real editor window, with its settings and autosaves in a scratch folder. Input goes through the window system's
/// path.
struct EditorFixture {
    QTemporaryDir folder;
    Document document;
    std::unique_ptr<MainWindow> window;
    QPoint pointer; ///< In the widget that last had the mouse.

    EditorFixture()
    {
        QCoreApplication::setOrganizationName("Chiaro");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
        theme::apply();
        window = std::make_unique<MainWindow>(document);
        window->setWindowState(Qt::WindowNoState);
        window->resize(900, 900);
        window->show();
    }

    /// False if the window cannot take the keyboard.
    bool restart()
    {
        trigger("view.single");
        document.reset(threeLightScene());
        document.selection().selectLights({0});
        return activate();
    }

    bool activate()
    {
        window->activateWindow();
        viewport().setFocus();
        return QTest::qWaitForWindowActive(window.get());
    }

    Viewport& viewport() const { return window->viewport(); }
    const Light& light(int row) const { return document.scene().lights.at(row); }
    int steps() { return document.undoStack().index(); }
    QAction* action(const QString& id) const { return window->findChild<QAction*>(id); }
    void trigger(const QString& id) const { action(id)->trigger(); }

    /// The visible widget with this accessible name, or null.
    template <typename Widget = QLineEdit>
    Widget* shown(const QString& name) const
    {
        QCoreApplication::processEvents();
        for (Widget* widget : window->findChildren<Widget*>())
            if (widget->isVisible() && widget->accessibleName() == name)
                return widget;
        return nullptr;
    }

    static void scrollTo(const QWidget* widget)
    {
        for (QWidget* outer = widget->parentWidget(); outer; outer = outer->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                const QPoint middle = widget->mapTo(area->widget(), widget->rect().center());
                area->ensureVisible(middle.x(), middle.y(), 0, widget->height());
            }
    }

    void mouse(QTest::MouseAction action, const QWidget* widget, QPoint position)
    {
        if (action == QTest::MousePress || action == QTest::MouseClick)
            scrollTo(widget);
        pointer = position;
        QTest::mouseEvent(action, widget->window()->windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          widget->mapTo(widget->window(), position));
    }

    void click(const QWidget* widget) { mouse(QTest::MouseClick, widget, widget->rect().center()); }

    /// Presses, and moves to the right in steps, without releasing.
    void startDrag(const QWidget* widget, int pixels)
    {
        mouse(QTest::MousePress, widget, widget->rect().center());
        for (int step = 1; step <= 4; ++step)
            mouse(QTest::MouseMove, widget, widget->rect().center() + QPoint(pixels * step / 4, 0));
    }

    void release(const QWidget* widget) { mouse(QTest::MouseRelease, widget, pointer); }

    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(window->windowHandle(), code, modifiers);
    }

    void type(const QByteArray& text) const
    {
        for (const char character : text)
            QTest::keyClick(window->windowHandle(), character);
    }

    void enter(const QString& fieldName, const QByteArray& text)
    {
        click(shown(fieldName));
        type(text);
        key(Qt::Key_Return);
    }
};

} // namespace chiaro
