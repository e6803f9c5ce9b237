// Squares of pixels are drawn as points: two triangles would shade the pixel blocks on their diagonal twice.
layout(location = 0) in vec3 square; // left, bottom and width in pixels

uniform vec2 viewportSize;

void placeSquare()
{
    gl_Position = vec4((square.xy + 0.5 * square.z) / viewportSize * 2.0 - 1.0, 0.0, 1.0);
    gl_PointSize = square.z;
}
