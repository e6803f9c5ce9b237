layout(location = 0) in vec3 position;

uniform mat4 meshToClip;

invariant gl_Position;

void main()
{
    gl_Position = meshToClip * vec4(position, 1.0);
}
