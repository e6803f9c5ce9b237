// Shades one light on the G-buffer, for adding to the sum of the others. Negative colours subtract a light.
//   DIRECTIONAL, SHADOWED, CUBE  whether it is a sun, has shadow maps, and has a whole cube of them
//   LATTICE                      whether it has a shadow lattice
#include "frame.glsl"
#include "packing.glsl"
#include "shared_layout.glsl"
#include "record_size.glsl"
#include "transmission.glsl"

uniform usampler2D gBufferGeometry;
uniform usampler2D gBufferColors;
uniform sampler2D gBufferExtras;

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

#include "add_light.glsl"

void main()
{
    uvec4 geometry = texelFetch(gBufferGeometry, ivec2(gl_FragCoord.xy), 0);
    uvec4 colors = texelFetch(gBufferColors, ivec2(gl_FragCoord.xy), 0);
    Surface surface = surfaceOf(geometry.xyz, unpackReflectance(colors, geometry.w));
    vec2 extras = texelFetch(gBufferExtras, ivec2(gl_FragCoord.xy), 0).xy;
    surface.part = int(extras.x);
    surface.point.translucency = bool(TRANSLUCENT) ? extras.y : 0.0;

    vec3 mapped = vec3(bool(SHADOWED) ? mappedVisibility(0, bool(DIRECTIONAL), bool(CUBE), surface) : 1.0);
    sideA = sideB = vec4(0.0);
    addTerms(recordedTerms(0, bool(DIRECTIONAL), surface, false, 0),
             bool(LATTICE) ? latticeVisibility(0, surface) : Visibility(mapped, mapped));
    // An empty pixel reads as a black surface, which under PBR still has a highlight.
    if ((SHADING == shadingPbr || FORM != formPoint) && geometry.x == 0u)
        sideA = sideB = vec4(0.0);
}
