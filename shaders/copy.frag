// Copies one picture to each side, pixel for pixel.
uniform sampler2D sourceA;
uniform sampler2D sourceB;

layout(location = 0) out vec4 sideA;
#if PAIRED
layout(location = 1) out vec4 sideB;
#endif

void main()
{
    sideA = texelFetch(sourceA, ivec2(gl_FragCoord.xy), 0);
#if PAIRED
    sideB = texelFetch(sourceB, ivec2(gl_FragCoord.xy), 0);
#endif
}
