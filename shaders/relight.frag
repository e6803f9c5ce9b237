// Shades one light on the G-buffer, for adding to the sum of the others. Negative colours subtract a light.
#include "frame.glsl"
#include "packing.glsl"
#include "shared_layout.glsl"

uniform usampler2D gBufferGeometry;
uniform usampler2D gBufferColors;

// Flat inputs are quicker (see frame.glsl), but take more components than OpenGL 3.3 promises.
#if FLAT_INPUTS
flat in Frame frame;
flat in vec4 record[recordSize];
#else
uniform Frame frameValues;
uniform vec4 recordValues[recordSize];
#define frame frameValues
#define record recordValues
#endif

vec4 lightRecord(int light, int field)
{
    return record[field];
}

#include "light_record.glsl"

void main()
{
    uvec4 geometry = texelFetch(gBufferGeometry, ivec2(gl_FragCoord.xy), 0);
    uvec4 colors = texelFetch(gBufferColors, ivec2(gl_FragCoord.xy), 0);
    Surface surface = surfaceOf(geometry.xyz, unpackReflectance(colors, geometry.w));
    float visibility = bool(SHADOWED) ? mappedVisibility(0, bool(DIRECTIONAL), bool(CUBE), surface) : 1.0;
    sideA = sideB = vec4(0.0);
    addLight(0, bool(DIRECTIONAL), vec3(visibility), surface);
}
