// Writes only depth, for an alpha-tested surface.
#include "mesh_surface.glsl"

void main()
{
    alphaTest(meshOpacity(meshColorAndCoverage()));
}
