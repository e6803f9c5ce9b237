#include "viewport/render/frame/light_images.h"

#include "model/base/error.h"
#include "viewport/gl/driver.h"

#include <QCoreApplication>

#include <algorithm>
#include <bit>
#include <deque>
#include <numeric>

namespace chiaro::render {
namespace {

/// Uploads texels that start `first` texels into the texture, and run on from row to row.
void uploadRun(std::span<const glm::vec3> texels, std::size_t first, std::size_t width)
{
    while (!texels.empty()) {
        const std::size_t columns = std::min(width - first % width, texels.size());
        const std::size_t rows = columns == width ? texels.size() / width : 1;
        glTexSubImage2D(GL_TEXTURE_2D, 0, GLint(first % width), GLint(first / width), GLsizei(columns), GLsizei(rows),
                        GL_RGB, GL_FLOAT, texels.data());
        texels = texels.subspan(columns * rows);
        first += columns * rows;
    }
}

} // namespace

LightImageTexture::LightImageTexture(const std::vector<glsl::Image>& images, int maxSize)
    : m_width(int(std::bit_floor(unsigned(std::min(maxSize, 4096)))))
{
    std::vector<const LightImage*> stored(images.size());
    std::ranges::transform(images, stored.begin(), &glsl::Image::get);
    const auto rowsOf = [this](const LightImage* image) { return int(image->texels.size() / m_width) + 1; };
    const auto allRows = [&] { return std::transform_reduce(stored.begin(), stored.end(), 1, std::plus(), rowsOf); };
    std::deque<LightImage> reduced;
    while (allRows() > maxSize) {
        // Tables of beams, blurred levels and links cannot be halved, but they are all smaller than this.
        constexpr std::size_t smallestPicture = 20'000;
        const LightImage*& largest = *std::ranges::max_element(stored, {}, rowsOf);
        if (largest->texels.size() < smallestPicture || largest->height == 1)
            throw Error(QCoreApplication::translate(
                "Renderer", "The graphics driver has no room for so many different profiles, gobos and links."));
        largest = &reduced.emplace_back(halved(*largest));
    }

    glBindTexture(GL_TEXTURE_2D, m_texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB32F, m_width, allRows(), 0, GL_RGB, GL_FLOAT, nullptr);
    gl::useNearestTexel();
    int row = 1;
    for (std::size_t index = 0; index < images.size(); ++index) {
        const LightImage& image = *stored[index];
        const glm::vec3 header(image.width, image.height, image.wraps);
        uploadRun({&header, 1}, std::size_t(row) * m_width, m_width);
        uploadRun(image.texels, std::size_t(row) * m_width + 1, m_width);
        m_entries[images[index].get()] = {images[index], row};
        row += rowsOf(&image);
    }
}

bool LightImageTexture::holds(const glsl::Image& image) const
{
    // A new image may lie at the address of one that is gone.
    const auto entry = m_entries.find(image.get());
    return entry != m_entries.end() && !entry->second.image.expired();
}

std::vector<glsl::Image> LightImageTexture::imagesInUse() const
{
    std::vector<glsl::Image> images;
    for (const auto& [address, entry] : m_entries)
        if (glsl::Image image = entry.image.lock())
            images.push_back(std::move(image));
    return images;
}

void LightImageTexture::setUniforms(gl::Program& program) const
{
    program.set("lightImages", 15, m_texture);
    program.set("lightImagesWidthBits", std::countr_zero(unsigned(m_width)));
}

std::shared_ptr<const LightImageTexture> LightImages::textureFor(std::span<const Emitter* const> emitters)
{
    std::vector<glsl::Image> images;
    for (const Emitter* emitter : emitters)
        std::ranges::move(emitter->images(), std::back_inserter(images));
    if (m_latest && std::ranges::all_of(images, [this](const glsl::Image& image) { return m_latest->holds(image); }))
        return m_latest;
    if (m_latest)
        std::ranges::move(std::exchange(m_latest, nullptr)->imagesInUse(), std::back_inserter(images));
    std::ranges::sort(images);
    images.erase(std::unique(images.begin(), images.end()), images.end());
    return m_latest = std::make_shared<const LightImageTexture>(images, gl::driverLimits().textureSize);
}

} // namespace chiaro::render
