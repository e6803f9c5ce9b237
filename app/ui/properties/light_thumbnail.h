#pragma once

#include "model/scene/scene.h"

#include <QImage>
#include <QWidget>

namespace chiaro {

/// A small picture of a light's gobo or environment.
class LightThumbnail : public QWidget {
    Q_OBJECT

public:
    LightThumbnail(const QString& key, const QString& name);

    /// For both, null hides it. Otherwise the light's file must be loaded.
    void showGobo(const Light* light);
    /// It is shown as it is turned, and a sky as its sun makes it.
    void showEnvironment(const Light* light, const Scene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// What m_picture was made from.
    std::shared_ptr<const AssetContents> m_contents;
    std::optional<glm::vec3> m_toSun;

    QImage m_picture;
    float m_turns = 0; ///< How far it has slid to the left, as a fraction of its width.
};

} // namespace chiaro
