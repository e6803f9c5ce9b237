#pragma once

#include "model/files/scene_file.h"
#include "tests/scratch_folder.h"
#include "tests/ui/editor_fixture.h"
#include "viewport/layout/view_state.h"

namespace chiaro {

/// An editor on the object "Tiles", whose parts "Left" and "Right" are a red and a blue square on the floor.
struct TilesFixture : EditorFixture {
    static constexpr glm::vec3 onLeft{-1, 0, 0.5f};
    static constexpr glm::vec3 onRight{1, 0, 0.5f};

    ScratchFolder files;
    Scene tiles;

    TilesFixture()
    {
        files.write("tiles.mtl", "newmtl Red\nKd 1 0 0\nPr 0.25\nnewmtl Blue\nKd 0 0 1\nPr 0.5\n");
        tiles = loadScene(files.write("Tiles.obj",
                                      "mtllib tiles.mtl\nv -2 0 1\nv 0 0 1\nv 2 0 1\nv -2 0 -1\nv 0 0 -1\nv 2 0 -1\n"
                                      "o Left\nusemtl Red\nf 1 2 5 4\no Right\nusemtl Blue\nf 2 3 6 5\n"))
                    .scene;
        tiles.lights = threeLightScene().lights;
        tiles.cameras = {{"Main", {0, 7, 9}, {0, 0, 0}}};
        tiles.look.shadows = false;
    }

    const Object& object() const { return document.scene().objects.at(0); }

    void clickAt(const glm::vec3& point, Qt::KeyboardModifiers modifiers = {}) const
    {
        const Projector view = ViewState{viewport().camera(), {}, viewport().size()}.projector();
        const QPoint pixel = view.pixelOf(point).value_or(QPointF()).toPoint();
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, modifiers, viewport().mapTo(window.get(), pixel));
    }
};

} // namespace chiaro
