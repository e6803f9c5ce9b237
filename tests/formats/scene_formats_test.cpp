#include "tests/formats/format_checks.h"

#include <QtEndian>

using namespace chiaro;

namespace {

Camera colladaCamera(const QByteArray& optics, const QByteArray& transform = {})
{
    const QByteArray library = R"(<library_cameras><camera id="c"><optics><technique_common>)" + optics +
                               "</technique_common></optics></camera></library_cameras>";
    const QByteArray node = R"(<node id="Eye">)" + transform + R"(<instance_camera url="#c"/></node>)";
    return openText("camera.dae", colladaWith(library, node)).cameras.at(0);
}

} // namespace

/// Covers COLLADA and 3DS.
class SceneFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void colladaValuesMayStartWithSpace();
    void colladaCameraKeepsItsOpticsAndRoll();
    void animated3dsCameraSeesTheBox();
};

void SceneFormatsTest::colladaValuesMayStartWithSpace()
{
    const QByteArray libraries = colladaTriangle(" 0 0 0 1 0 0 0 1 0") + R"(
        <library_effects><effect id="e"><profile_COMMON><technique sid="t"><phong><diffuse><color>
            0.1 0.2 0.3 1 </color></diffuse><shininess><float> 20</float></shininess>
        </phong></technique></profile_COMMON></effect></library_effects>
        <library_materials><material id="paint"><instance_effect url="#e"/></material></library_materials>
        <library_lights><light id="l"><technique_common><point><color>  1 0.5 0</color></point>
        </technique_common></light></library_lights>)";
    const Scene scene = openText("a.dae", colladaWith(libraries, R"(<node id="Lamp"><translate> 1 2 3</translate>
        <instance_light url="#l"/></node><node id="n"><instance_geometry url="#g"><bind_material><technique_common>
        <instance_material symbol="m" target="#paint"/></technique_common></bind_material></instance_geometry></node>)"));
    COMPARE_NEAR(firstMaterial(scene).phong.diffuse, 0.1, 0.2, 0.3);
    QCOMPARE(firstMaterial(scene).phong.shininess, 20.0f);
    COMPARE_NEAR(lightCalled(scene, "Lamp").color, 1, 0.5, 0);
    COMPARE_NEAR(lightCalled(scene, "Lamp").position, 1, 2, 3);
}

void SceneFormatsTest::colladaCameraKeepsItsOpticsAndRoll()
{
    const Camera rolled = colladaCamera("<perspective><yfov>30</yfov></perspective>", "<rotate>0 0 1 90</rotate>");
    QCOMPARE(rolled.fov, 30.0f);
    COMPARE_NEAR(lookBasis(rolled)[1], -1, 0, 0);
    const Camera wide =
        colladaCamera("<perspective><xfov>90</xfov><aspect_ratio>1.7320508</aspect_ratio></perspective>");
    COMPARE_NEAR(glm::vec3(wide.fov), 60);
    const Camera flat = colladaCamera("<orthographic><xmag>4</xmag><aspect_ratio>2</aspect_ratio></orthographic>");
    QCOMPARE(flat.projection, Projection::Orthographic);
    COMPARE_NEAR(glm::vec3(std::tan(glm::radians(flat.fov / 2)) * glm::distance(flat.position, flat.target)), 2);
}

void SceneFormatsTest::animated3dsCameraSeesTheBox()
{
    PUBLIC_FILE(path, "3ds/CameraRollAnim.3ds");
    const Scene scene = loadScene(path).scene;
    const Camera& camera = scene.cameras.at(0);
    COMPARE_NEAR(camera.position, -153.0771, 22.7776, -3.2720);
    const glm::vec3 toBox = glm::normalize(worldBounds(scene).center() - camera.position);
    QVERIFY(glm::dot(viewDirection(camera), toBox) > 0.99f);
    QCOMPARE(camera.roll, 0.0f);

    // The roll is the seventh number of the camera's chunk.
    QByteArray bytes = contentsOf(path);
    qToLittleEndian(25.0f, bytes.data() + bytes.indexOf("Camera01") + sizeof "Camera01" + 6 + 6 * sizeof(float));
    COMPARE_NEAR(glm::vec3(openText("rolled.3ds", bytes).cameras.at(0).roll), 25);
}

QTEST_GUILESS_MAIN(SceneFormatsTest)
#include "scene_formats_test.moc"
