#include "frame.glsl"
#include "lighting.glsl"
#include "shared_layout.glsl"
#include "square.glsl"

uniform Frame frameValues;
uniform vec4 recordValues[recordSize];

flat out Frame frame;
flat out vec4 record[recordSize];

void main()
{
    placeSquare();
    frame = frameValues;
    record = recordValues;
}
