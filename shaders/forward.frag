// The forward multi-light shader, which defines the picture. Alpha is coverage.
#include "frame.glsl"
#include "mesh_surface.glsl"
#include "shared_layout.glsl"

uniform Frame frameValues;
uniform vec3 sampleShadowShift;
uniform Reflectance material;
uniform samplerBuffer lightRecords;
// For each tile, where its list starts; then the lists, which hold the tile's point and spot lights.
uniform isamplerBuffer tileLists;
uniform int tileColumns;
uniform int directionalCount; // these come first in lightRecords, and reach every tile
uniform float baseWeight;     // 1 in a sample's first batch of lights, else 0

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
    addLight(light, directional, lightRecord(light, recordDiffuse).w > 0.0, lightRecord(light, recordSpecular).w > 0.0,
             surface);
}

void main()
{
    frame = frameValues;
    shadowShift = sampleShadowShift;
    // Rounded as stored surfaces are, so that hard edges fall on the same pixels in both pictures.
    Surface surface = surfaceOf(meshGeometry(), textured(material));
    sideA = sideB = baseWeight * vec4(emissive, 1.0);

    for (int light = 0; light < directionalCount; ++light)
        addRecordedLight(light, true, surface);

    ivec2 place = ivec2(gl_FragCoord.xy) / tileSize;
    int tile = place.y * tileColumns + place.x;
    int end = texelFetch(tileLists, tile + 1).r;
    for (int entry = texelFetch(tileLists, tile).r; entry < end; ++entry)
        addRecordedLight(texelFetch(tileLists, entry).r, false, surface);
}
