#include "frame.glsl"
#include "lighting.glsl"
#include "shared_layout.glsl"
#include "record_size.glsl"
#include "square.glsl"

#if FLAT_INPUTS
uniform Frame frameValues;
uniform vec4 recordValues[recordSize];

flat out Frame frame;
flat out vec4 record[recordSize];
#endif

void main()
{
    placeSquare();
#if FLAT_INPUTS
    frame = frameValues;
    record = recordValues;
#endif
}
