#include "mesh_surface.glsl"

layout(location = 0) out uvec4 storedGeometry;
layout(location = 1) out uvec4 storedColors;
layout(location = 2) out vec4 sideA; // the sums of light start as what the surface emits; alpha is coverage
layout(location = 3) out vec4 sideB;

void main()
{
    SurfacePoint point;
    uint rest;
    meshMaterial(point);
    packMaterial(point, storedColors, rest);
    storedGeometry = uvec4(meshGeometry(), rest);
    sideA = sideB = vec4(materialEmissive, 1.0);
}
