// One light on stored surfaces, to be blended onto the sum of the others. Negative colours take a light away.
#include "shared_layout.glsl"
#include "surface.glsl"

uniform usampler2D storedGeometry;
uniform usampler2D storedColors;
uniform vec4 record[recordSize];

vec4 lightRecord(int light, int field)
{
    return record[field];
}

#include "light_record.glsl"

void main()
{
    uvec4 geometry = texelFetch(storedGeometry, ivec2(gl_FragCoord.xy), 0);
    Surface surface = unpackGeometry(geometry.xyz);
    unpackMaterial(texelFetch(storedColors, ivec2(gl_FragCoord.xy), 0), geometry.w, surface.point);
    sideA = sideB = vec4(0.0);
    addLight(0, bool(DIRECTIONAL), bool(SHADOWED), bool(CUBE), surface);
}
