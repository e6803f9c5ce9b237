#pragma once

#include "viewport/render/frame/render_resources.h"
#include "viewport/render/geometry/mesh_pass.h"
#include "viewport/render/traced/shadow_lattice.h"
#include "viewport/render/traced/tile_surfaces.h"

namespace chiaro::render {

/// What the forward shader needs to draw one sample of a picture. All that it refers to must outlive its use.
struct ForwardInputs {
    RenderResources& resources;
    const TileGrid& grid;
    const Shading& shading;
    std::span<const FrameLight> lights;
    ShadowLattices& lattices;
    SampleOptions sample{};
    /// If it is set, shadows are traced through `rays`, which may be null only if no light casts any. Otherwise they
    /// come from the shadow atlas or from `lattices`, by the lights' plans.
    bool tracesShadows = false;
    const RayScene* rays = nullptr;
    int sampleSet = 0;      ///< Which of their samples the lights with a size are traced and integrated with.
    bool cullLights = true; ///< If false, each tile lists every light.
    /// How many pixel-light pairs to shade between two chances to pause. Smaller steps draw the geometry more often.
    std::int64_t workPerStep = std::numeric_limits<std::int64_t>::max();
};

/// The lights of one forward pass, with a list for each tile. Lights of another kind, and those that do not fit in the
/// buffers or the shadow atlas, go into a further batch. A batch with mapped shadows holds the atlas's lease.
class LightBatch {
public:
    /// Takes as many of `lights` as fit, but at least one, and draws their missing shadow maps. Only the tiles `within`
    /// the rectangle get lists.
    LightBatch(const ForwardInputs& inputs, std::span<const FrameLight* const> lights, const PixelRect& within);

    /// How many of the lights it has dealt with.
    std::size_t taken() const { return m_taken; }
    const LightKind& kind() const { return m_kind; }
    /// Where the band of tile rows that starts at pixel row `from` should end, to make one step of work.
    int bandEnd(int from) const;
    /// Uploads the lists of the tiles in a band. Traced shadows are traced now, for the surfaces in `depths`.
    void prepareBand(const PixelRect& band, const DepthImage* depths);
    /// Sets the light uniforms of shaders/forward.frag, on the texture units from 3 to 6, 15 and 16.
    void setUniforms(gl::Program& program) const;

private:
    struct Entry {
        int list; ///< Each tile has two lists: 2 * tile for its suns, and 2 * tile + 1 for its other lights.
        int light;
    };

    bool isFull() const;
    bool add(const FrameLight& light, const PixelRect& within);
    void sortEntries();
    void uploadRecords();
    void traceShadows(int firstTile, std::span<glm::ivec2> lists, const DepthImage& depths);

    const ForwardInputs& m_inputs;
    LightKind m_kind;
    bool m_isSoft;   ///< Whether its shadows are traced, and its lights have a size.
    int m_lightCost; ///< How many plain lights take as long as one of its lights.
    std::optional<ShadowAtlas::Lease> m_lease;
    int m_maxBandEntries; ///< What the list buffer and the visibility texture can both hold.
    std::size_t m_taken = 0;
    Footprint m_footprint;
    std::vector<const LightShape*> m_shapes;
    std::vector<LightRecord> m_records; ///< One for each of m_shapes.
    std::vector<Entry> m_entries;
    std::vector<int> m_rowEntries; ///< How many entries each row of tiles has.
    std::vector<int> m_starts;     ///< For each list, where it starts in m_listed. One more marks the end.
    std::vector<int> m_listed;
    int m_firstRow = 0;

    std::shared_ptr<const LightImageTexture> m_images;
    LatticeTexture m_lattices;
    gl::Buffer m_recordBuffer;
    gl::Buffer m_listBuffer;
    gl::Texture m_recordTexture;
    gl::Texture m_listTexture;
    gl::Texture m_visibilityTexture;
};

} // namespace chiaro::render
