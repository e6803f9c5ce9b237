// From summed linear light to the screen. LINEAR stops before exposure; HEAT_MAP tints by the lights in each tile.
#include "shared_layout.glsl"

uniform sampler2D picture; // alpha is coverage
uniform float sampleWeight;
uniform vec3 background;
uniform float exposureScale;
uniform int toneMap;
uniform sampler2D tileTints;

out vec4 color;

// In the order of the ToneMap enum.
const int toneMapReinhard = 1;
const int toneMapAces = 2;

// Each curve is a ratio, so that one division serves all. ACES is Narkowicz's fit, with its exposure of 0.6.
vec3 toneMapped(vec3 x)
{
    vec3 above = toneMap == toneMapAces ? x * (0.9036 * x + 0.018) : x;
    vec3 below = toneMap == toneMapAces       ? x * (0.8748 * x + 0.354) + 0.14
                 : toneMap == toneMapReinhard ? 1.0 + x
                                              : vec3(1.0);
    return min(above / below, 1.0);
}

vec3 srgbEncoded(vec3 x)
{
    return mix(1.055 * pow(x, vec3(1.0 / 2.4)) - 0.055, 12.92 * x, lessThan(x, vec3(0.0031308)));
}

void main()
{
    vec4 lit = texelFetch(picture, ivec2(gl_FragCoord.xy), 0) * sampleWeight;
    color = vec4(lit.rgb + background * (1.0 - lit.a), 1.0);
#if !LINEAR
    color.rgb = srgbEncoded(toneMapped(clamp(color.rgb * exposureScale, 0.0, 1e9)));
#endif
#if HEAT_MAP
    float grey = dot(color.rgb, vec3(0.3, 0.6, 0.1));
    color.rgb = texelFetch(tileTints, ivec2(gl_FragCoord.xy) / tileSize, 0).rgb * (0.65 + 0.35 * grey);
#endif
}
