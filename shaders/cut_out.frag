// Depth alone, for a surface with holes in it.
#include "mesh_surface.glsl"

void main()
{
    alphaTest(meshColorAndOpacity().a);
}
