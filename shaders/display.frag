// From summed linear light to the screen. LINEAR stops before tone mapping; HEAT_MAP tints by the lights in each tile.
// LAYERED adds the layer of the light being edited. REINHARD and ACES choose the tone mapping.
#include "shared_layout.glsl"

uniform sampler2D picture; // alpha is coverage
uniform sampler2D layer;
uniform sampler2D tileTints;

flat in vec2 sumWeights;
flat in vec3 layerWeight;
flat in vec3 backdrop;

out vec4 color;

vec3 toneMapped(vec3 x)
{
#if REINHARD
    return x / (1.0 + x);
#elif ACES
    // Narkowicz's fit, with its exposure of 0.6.
    return x * (0.9036 * x + 0.018) / (x * (0.8748 * x + 0.354) + 0.14);
#else
    return x;
#endif
}

// The curved part is a polynomial in the fourth root, within 0.02/255 of the standard's power and far cheaper.
vec3 srgbEncoded(vec3 x)
{
    vec3 squareRoot = sqrt(x);
    vec3 fourthRoot = sqrt(squareRoot);
    vec3 curve =
        (-0.06467827 + 0.19743746 * fourthRoot) + squareRoot * (1.11739183 - 0.32791935 * fourthRoot) + 0.07776833 * x;
    return mix(curve, 12.92 * x, lessThan(x, vec3(0.0031308)));
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 lit = texelFetch(picture, pixel, 0) * sumWeights.xxxy;
#if LAYERED
    lit.rgb += layerWeight * texelFetch(layer, pixel, 0).rgb;
#endif
    color = vec4(lit.rgb + backdrop * (1.0 - lit.a), 1.0);
#if !LINEAR
    color.rgb = srgbEncoded(toneMapped(clamp(color.rgb, 0.0, 1e9)));
#endif
#if HEAT_MAP
    float grey = min(dot(color.rgb, vec3(0.3, 0.6, 0.1)), 1.0);
    color.rgb = texelFetch(tileTints, pixel / tileSize, 0).rgb * (0.65 + 0.35 * grey);
#endif
}
