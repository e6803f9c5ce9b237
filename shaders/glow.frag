// Draws a visible light as the camera sees it, behind whatever the depth buffer holds.
#include "frame.glsl"
#include "packing.glsl"
#include "shared_layout.glsl"

uniform Frame frameValues;
uniform vec4 recordValues[fullRecordSize];
uniform vec3 viewForward;
uniform float depthScale; // metres: the near plane, or an orthographic camera's far plane
uniform float coverage;

layout(location = 0) out vec4 sides[1 + PAIRED];

vec4 lightRecord(int light, int field)
{
    return recordValues[field];
}

#include "light_record.glsl"

void main()
{
    vec3 ray = frameValues.rayAtOrigin + frameValues.rayPerColumn * gl_FragCoord.x + frameValues.rayPerRow * gl_FragCoord.y;
    vec3 direction = bool(ORTHOGRAPHIC) ? viewForward : normalize(ray);
    vec3 eye = bool(ORTHOGRAPHIC) ? ray - viewForward * dot(ray, viewForward) : vec3(0.0);
    LightSample seen = glowAlong(recordedSource(0), recordedEmitter(0, bool(DIRECTIONAL)), eye, direction);
    vec3 value = seen.strength * recordedColors(0)[1];
    if (value == vec3(0.0))
        discard;

    for (int side = 0; side <= PAIRED; ++side)
        sides[side] = vec4(value, coverage);
    float ahead = glowInFront * seen.reach * dot(direction, viewForward);
    float depth = bool(ORTHOGRAPHIC) ? ahead / depthScale : 1.0 - depthScale / max(ahead, depthScale);
    gl_FragDepth = seen.reach < farAway ? min(depth, 0.9999999) : 1.0;
}
