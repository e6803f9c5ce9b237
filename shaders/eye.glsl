// The camera. Positions in all shaders are relative to the eye, along the world's axes, to keep floats precise.

uniform vec3 rayAtOrigin; // with the next two: the way to a pixel, scaled to be 1 m deep
uniform vec3 rayPerColumn;
uniform vec3 rayPerRow;
uniform vec2 positionError; // how far rounding can put a point off its surface: metres, and per metre of depth

vec3 pixelRay()
{
    return rayAtOrigin + rayPerColumn * gl_FragCoord.x + rayPerRow * gl_FragCoord.y;
}
