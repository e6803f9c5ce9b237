// Squares of pixels are drawn as points where the driver has points that large, because two triangles would shade the
// pixel blocks on their diagonal twice. Elsewhere each is an instance of a triangle strip.
layout(location = 0) in vec3 square; // left, bottom and width in pixels

uniform vec2 viewportSize;
uniform bool squaresAreStrips;

void placeSquare()
{
    vec2 corner = squaresAreStrips ? vec2(gl_VertexID & 1, gl_VertexID >> 1) : vec2(0.5);
    gl_Position = vec4((square.xy + corner * square.z) / viewportSize * 2.0 - 1.0, 0.0, 1.0);
    gl_PointSize = square.z;
}
