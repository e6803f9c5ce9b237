#include "square.glsl"

uniform float sampleWeight;
uniform float exposureScale;
uniform vec3 layerScale;
uniform vec3 background;

// Flat inputs in place of uniforms: see frame.glsl. All include the exposure.
flat out vec2 sumWeights; // of colour and of coverage
flat out vec3 layerWeight;
flat out vec3 backdrop;

void main()
{
    placeSquare();
    sumWeights = sampleWeight * vec2(exposureScale, 1.0);
    layerWeight = layerScale * exposureScale;
    backdrop = background * exposureScale;
}
