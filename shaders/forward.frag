// The forward multi-light shader, which defines the picture. Alpha is opacity, and the colour is multiplied by it.
#include "frame.glsl"
#include "mesh_surface.glsl"

uniform Frame frameValues;
uniform vec3 sampleShadowShift;
uniform samplerBuffer lightRecords;
// For each tile, where its list starts; then the lists, which hold the tile's point and spot lights.
uniform isamplerBuffer tileLists;
uniform int tileColumns;
uniform ivec2 directionalLights; // from and up to, in lightRecords; these reach every tile
uniform float emissionWeight;    // 1 in a sample's first batch of lights, else 0

// Copies of the uniforms, so that they are read once and not for each light.
Frame frame;
vec3 shadowShift;

vec4 lightRecord(int light, int field)
{
    return texelFetch(lightRecords, light * recordSize + field);
}

#include "light_record.glsl"

void addRecordedLight(int light, bool directional, Surface surface)
{
    addLight(light, directional, recordFloat(light, recordHasShadow) > 0.0, recordFloat(light, recordIsCube) > 0.0,
             surface);
}

void main()
{
    frame = frameValues;
    shadowShift = sampleShadowShift;
    // The values are packed as in the G-buffer, so that hard edges fall on the same pixels in both pictures.
    uvec3 geometry = meshGeometry();
    vec4 color = meshColorAndOpacity();
    Surface surface = surfaceOf(geometry, meshReflectance(color.rgb));
    sideA = sideB = vec4(emissionWeight * meshEmission(geometry), 1.0);
    alphaTest(color.a);

    for (int light = directionalLights.x; light < directionalLights.y; ++light)
        addRecordedLight(light, true, surface);

    ivec2 place = ivec2(gl_FragCoord.xy) / tileSize;
    int tile = place.y * tileColumns + place.x;
    int end = texelFetch(tileLists, tile + 1).r;
    for (int entry = texelFetch(tileLists, tile).r; entry < end; ++entry)
        addRecordedLight(texelFetch(tileLists, entry).r, false, surface);

    if (OPACITY == opacityBlended) {
        sideA *= color.a;
        sideB *= color.a;
    }
}
