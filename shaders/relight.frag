// Shades one light on the G-buffer, for adding to the sum of the others. Negative colours subtract a light.
#include "frame.glsl"
#include "packing.glsl"
#include "shared_layout.glsl"

uniform usampler2D gBufferGeometry;
uniform usampler2D gBufferColors;

flat in Frame frame;
flat in vec4 record[recordSize];
const vec3 shadowShift = vec3(0.0);

vec4 lightRecord(int light, int field)
{
    return record[field];
}

#include "light_record.glsl"

void main()
{
    uvec4 geometry = texelFetch(gBufferGeometry, ivec2(gl_FragCoord.xy), 0);
    uvec4 colors = texelFetch(gBufferColors, ivec2(gl_FragCoord.xy), 0);
    sideA = sideB = vec4(0.0);
    addLight(0, bool(DIRECTIONAL), bool(SHADOWED), bool(CUBE),
             surfaceOf(geometry.xyz, unpackReflectance(colors, geometry.w)));
}
