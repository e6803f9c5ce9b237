// What the mesh shaders know of a material when they are compiled.
//   MAPS           a bit for each map that it has
//   VERTEX_COLORS  whether it uses them
//   ALPHA_MODE     one of the alpha* constants
//   TRANSMISSION   whether it has any
//   TRANSLUCENT    whether it has any translucency
//   UNLIT          whether it shows its base colour in place of any light
//   KEEP           one of the keep* constants
//   SURFACE        one of the surface* constants
//   SHADING        one of the shading* constants
#include "packing.glsl"
#include "shared_layout.glsl"
#include "transmission.glsl"

// In the order of the AlphaMode enum.
const int alphaOpaque = 0;
const int alphaMask = 1;

// In the order of the MapKind enum.
const int mapColor = 0;
const int mapNormal = 1;
const int mapSpecular = 2;
const int mapMetallicRoughness = 3;
const int mapEmissive = 4;
const int mapOcclusion = 5;
const int mapTransmission = 6;
const int mapKindCount = 7;

bool hasMap(int map)
{
    return (MAPS >> map & 1) != 0;
}

Reflectance shownReflectance(MaterialValues material, Texels texels)
{
    const vec3 clay = vec3(0.5);
    return SURFACE == surfaceMaterial ? reflectanceOf(SHADING, material, texels)
                                      : Reflectance(clay, clay, vec3(0.0), 1.0);
}
