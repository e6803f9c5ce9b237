#include "mesh_surface.glsl"

flat in uvec4 plainColors;
flat in uint plainRest;

layout(location = 0) out uvec4 storedGeometry;
layout(location = 1) out uvec4 storedColors;
layout(location = 2) out vec4 sideA; // the sums of light start as what the surface emits; alpha is coverage
layout(location = 3) out vec4 sideB;

void main()
{
    uint rest = plainRest;
    storedColors = plainColors;
#if COLOR_MAP
    packReflectance(textured(unpackReflectance(plainColors, plainRest)), storedColors, rest);
#endif
    storedGeometry = uvec4(meshGeometry(), rest);
    sideA = sideB = vec4(emissive, 1.0);
}
