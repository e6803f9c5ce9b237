#include "square.glsl"

void main()
{
    placeSquare();
}
