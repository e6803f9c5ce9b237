// From summed linear light to the screen.
//   LAYERED   adds the layer of the light being edited
//   BLENDED   lays the see-through surfaces over that
//   TONE_MAP  in the order of the ToneMap enum
//   OUTPUT    in the order of the DisplayOutput enum
#include "lighting.glsl"
#include "shared_layout.glsl"

uniform sampler2D picture; // alpha is coverage
uniform sampler2D layer;
uniform sampler2D blended;
uniform sampler2D palette; // a texel for each tile of a heat map, or for each band of false colour

flat in vec2 sumWeights;
flat in vec3 layerWeight;
flat in vec3 backdrop;

out vec4 color;

const int toneMapReinhard = 1;
const int toneMapAces = 2;
const int toneMapNeutral = 3;
const int outputLinear = 1;
const int outputFalseColor = 2;
const int outputHeatMap = 3;

// Khronos PBR Neutral: takes away a dielectric's reflection, then compresses and whitens only what is very bright.
vec3 neutral(vec3 x)
{
    const float reflection = 0.04;
    const float knee = 0.8 - reflection;
    float least = min(min(x.r, x.g), min(x.b, 2.0 * reflection));
    x = max(x - least * (1.0 - least / (4.0 * reflection)), 0.0);
    float peak = max(max(x.r, x.g), max(x.b, knee));
    float compressed = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return compressed * mix(vec3(1.0), x / peak, 1.0 / (1.0 + 0.15 * (peak - compressed)));
}

vec3 toneMapped(vec3 x)
{
    if (TONE_MAP == toneMapReinhard)
        return x / (1.0 + x);
    if (TONE_MAP == toneMapAces) // Narkowicz's fit, with its exposure of 0.6
        return x * (0.9036 * x + 0.018) / (x * (0.8748 * x + 0.354) + 0.14);
    return TONE_MAP == toneMapNeutral ? neutral(x) : x;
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
    if (bool(LAYERED))
        lit.rgb += layerWeight * texelFetch(layer, pixel, 0).rgb;
    if (bool(BLENDED)) {
        vec4 over = texelFetch(blended, pixel, 0);
        lit = over * sumWeights.xxxy + lit * (1.0 - over.a);
    }
    vec3 linear = lit.rgb + backdrop * (1.0 - lit.a);
    color = vec4(OUTPUT == outputLinear ? linear : srgbEncoded(toneMapped(clamp(linear, 0.0, 1e9))), 1.0);

    if (OUTPUT == outputHeatMap)
        color.rgb =
            texelFetch(palette, pixel / tileSize, 0).rgb * (0.65 + 0.35 * sqrt(clamp(luminance(linear), 0.0, 1.0)));
    if (OUTPUT == outputFalseColor && lit.a > 0.0) {
        int stops = int(floor(log2(max(luminance(linear), 1e-9) / middleGrey) + 0.5));
        color.rgb =
            texelFetch(palette, ivec2(clamp(stops, -falseColorStops, falseColorStops) + falseColorStops, 0), 0).rgb;
    }
}
