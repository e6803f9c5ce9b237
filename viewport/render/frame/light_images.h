#pragma once

#include "model/lights/emitter.h"
#include "viewport/gl/program.h"

#include <map>

namespace chiaro::render {

/// Lights' profiles, gobos, environments and links in one texture, laid out as shaders/light_record.glsl describes.
class LightImageTexture {
public:
    /// If they do not all fit, the largest pictures are halved. Throws Error.
    LightImageTexture(const std::vector<glsl::Image>& images, int maxSize);

    bool holds(const glsl::Image& image) const;
    /// It is 0 for an image that is not set.
    int rowOf(const glsl::Image& image) const { return image ? m_entries.at(image.get()).row : 0; }
    /// Those of its images that something else still holds.
    std::vector<glsl::Image> imagesInUse() const;
    /// Binds the texture on unit 15.
    void setUniforms(gl::Program& program) const;

private:
    struct Entry {
        std::weak_ptr<const LightImage> image;
        int row = 0;
    };

    std::map<const LightImage*, Entry> m_entries;
    int m_width;
    gl::Texture m_texture;
};

/// Keeps the lights' images on the GPU.
class LightImages {
public:
    /// A texture that holds at least these emitters' images. It never changes, so a pass that is interrupted can keep
    /// it.
    std::shared_ptr<const LightImageTexture> textureFor(std::span<const Emitter* const> emitters);

private:
    std::shared_ptr<const LightImageTexture> m_latest;
};

} // namespace chiaro::render
