// Depth peeling: with the depth test, this finds the nearest see-through surface behind the previous layer. It writes
// how much light gets through all layers so far.
#include "frame.glsl"
#include "mesh_surface.glsl"

uniform Frame frameValues;
uniform sampler2D solidDepth;
uniform sampler2D depthInFront;
uniform sampler2D transmittanceInFront;

out vec4 transmittanceBehind;

#define frame frameValues
#include "surface.glsl"

void main()
{
    vec4 color = meshColorAndCoverage();
    Opacity opacity = meshOpacity(color);
    SurfacePoint point = surfaceOf(meshGeometry(), Reflectance(vec3(0.0), vec3(0.0), vec3(0.0), 1.0)).point;
    alphaTest(opacity);

    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 inFront = texelFetch(transmittanceInFront, pixel, 0).rgb;
    const float invisible = 1e-4;
    if (gl_FragCoord.z <= texelFetch(depthInFront, pixel, 0).r || gl_FragCoord.z > texelFetch(solidDepth, pixel, 0).r ||
        max(inFront.r, max(inFront.g, inFront.b)) < invisible)
        discard;
    transmittanceBehind = vec4(inFront * transmittance(opacity, dot(point.n, point.v)), 1.0);
}
