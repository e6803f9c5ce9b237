// The forward multi-light shader, which defines the picture. It shades one layer of surfaces: the solid ones, or with
// keepSeeThrough one that peel.frag has found. Alpha marks the pixels that have been shaded.
//   TRACED   shadows come from rays, in visibilityBlocks, and lights with a size are integrated
//   LATTICE  otherwise, shadows come from lattices and not from the shadow atlas
// All lights of one pass have the same FORM and PATTERNS.
#include "frame.glsl"
#include "mesh_surface.glsl"
#include "record_size.glsl"

uniform Frame frameValues;
uniform samplerBuffer lightRecords;
// First one texel for each tile: where its suns start, and where its other lights do. They end where the next tile's
// suns start. Then come the lists, whose texels each hold a light and its visibility block.
uniform isamplerBuffer tileLists;
uniform int tileColumns;
uniform int firstTileRow;
uniform sampler2D visibilityBlocks;
uniform sampler2D transmittanceInFront;
uniform float emissionWeight; // 1 in the first batch of lights, else 0
uniform int sampleSet;

// A copy of the uniform, so that it is read once and not for each light.
Frame frame;

vec4 lightRecord(int light, int field)
{
    return texelFetch(lightRecords, light * recordSize + field);
}

#include "add_light.glsl"

vec3 tracedVisibility(int block)
{
    ivec2 inTile = ivec2(gl_FragCoord.xy) & (tileSize - 1);
    uint index = uint((block * tileSize + inTile.y) * tileSize + inTile.x);
    const uint width = uint(visibilityTextureWidth);
    return texelFetch(visibilityBlocks, ivec2(index % width, index / width), 0).rgb;
}

void addListedLight(int entry, bool directional, Surface surface)
{
    ivec2 listed = texelFetch(tileLists, entry).xy;
    int light = listed.x;
    Visibility visibility = Visibility(vec3(1.0), vec3(1.0));
    if (bool(TRACED)) {
        vec3 first = tracedVisibility(listed.y);
        vec3 second = tracedVisibility(listed.y + 1);
        visibility = FORM == formPoint ? Visibility(first, first) : Visibility(first * first, second * second);
    } else if (bool(LATTICE)) {
        visibility = latticeVisibility(light, surface);
    } else if (recordFloat(light, recordHasShadow) > 0.0) {
        vec3 mapped = vec3(mappedVisibility(light, directional, recordFloat(light, recordIsCube) > 0.0, surface));
        visibility = Visibility(mapped, mapped);
    }
    addTerms(recordedTerms(light, directional, surface, bool(TRACED), sampleSet), visibility);
}

void main()
{
    frame = frameValues;
    // The values are packed as in the G-buffer, so that hard edges fall on the same pixels in both pictures.
    uvec3 geometry = meshGeometry();
    vec4 color = meshColorAndCoverage();
    Opacity opacity = meshOpacity(color);
    Surface surface = surfaceOf(geometry, meshReflectance(color.rgb, opacity));
    surface.point.translucency = meshTranslucency();
    surface.part = partNumber;
    sideA = sideB = vec4(emissionWeight * meshEmission(geometry, color.rgb), 1.0);
    alphaTest(opacity);

    ivec2 place = ivec2(gl_FragCoord.xy) / tileSize;
    int tile = (place.y - firstTileRow) * tileColumns + place.x;
    ivec2 starts = texelFetch(tileLists, tile).xy;
    int end = texelFetch(tileLists, tile + 1).x;
    for (int entry = starts.x; FORM <= formBall && entry < starts.y; ++entry)
        addListedLight(entry, true, surface);
    for (int entry = starts.y; entry < end; ++entry)
        addListedLight(entry, false, surface);

    if (KEEP == keepSeeThrough) {
        vec3 weight = opacity.coverage * texelFetch(transmittanceInFront, ivec2(gl_FragCoord.xy), 0).rgb;
        sideA.rgb *= weight;
        sideB.rgb *= weight;
    }
}
