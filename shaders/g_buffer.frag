//   EXTRAS  also writes each surface's part and translucency, which few scenes need
#include "mesh_surface.glsl"

flat in uvec4 plainColors;
flat in uint plainRest;

layout(location = 0) out uvec4 gBufferGeometry;
layout(location = 1) out uvec4 gBufferColors;
layout(location = 2) out vec4 sideA; // the sums of light start as what the surface emits; alpha is coverage
#if PAIRED
layout(location = 3) out vec4 sideB;
#else
vec4 sideB;
#endif
#if EXTRAS && PAIRED
layout(location = 4) out vec2 gBufferExtras;
#elif EXTRAS
layout(location = 3) out vec2 gBufferExtras;
#else
vec2 gBufferExtras;
#endif

void main()
{
    uvec3 geometry = meshGeometry();
    vec4 color = meshColorAndCoverage();
    Opacity opacity = meshOpacity(color);
    uint rest = plainRest;
    gBufferColors = plainColors;
    if ((MAPS & ~(1 << mapNormal | 1 << mapEmissive)) != 0 || bool(VERTEX_COLORS) || bool(TRANSMISSION))
        packReflectance(meshReflectance(color.rgb, opacity), gBufferColors, rest);
    gBufferGeometry = uvec4(geometry, rest);
    gBufferExtras = vec2(partNumber, meshTranslucency());
    sideA = sideB = vec4(meshEmission(geometry, color.rgb), 1.0);
    alphaTest(opacity);
}
