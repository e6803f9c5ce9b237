#pragma once

#include "viewport/render/display_pass.h"
#include "viewport/render/presentation.h"

namespace chiaro {

class CachedPicture;
class EditLayer;

/// The displayable form of whichever picture is best at the moment. Only what has changed is converted again.
class Screen {
public:
    explicit Screen(Stage& stage) : m_stage(stage) {}

    void show(CachedPicture& picture, const Display& display, bool heatMap);
    void show(const gl::Target& sum, int samples, const Display& display);

    /// Fills the framebuffer, scaling the picture up if it is a reduced one.
    void present(GLuint framebuffer, QSize canvas, const Presentation& presentation) const;

private:
    struct Contents {
        const gl::Target* sum = nullptr;
        int samples = 0;
        Display display;
        bool heatMap = false;

        bool operator==(const Contents&) const = default;
    };

    void convert(const Contents& contents, const EditLayer* layer, PixelRect changed);
    void uploadTints(const CachedPicture& picture);

    Stage& m_stage;
    Contents m_contents;
    std::vector<gl::Target> m_sides;
    std::optional<gl::Target> m_tints;
};

} // namespace chiaro
