// From summed linear light to the screen.
//   LAYERED   adds the layer of the light being edited
//   OVERLAID  lays the see-through surfaces over that
//   TINTED    the sum holds see-through surfaces already, and `transmittance` sums how much of the background shows
//   TONE_MAP  in the order of the ToneMap enum
//   OUTPUT    in the order of the DisplayOutput enum
#include "lighting.glsl"
#include "shared_layout.glsl"
#include "tone_map.glsl"

uniform sampler2D picture; // alpha is coverage
uniform sampler2D layer;
uniform sampler2D overlay;
uniform sampler2D transmittance;
uniform sampler2D palette; // a texel for each tile of a heat map, or for each band of false colour

flat in vec2 sumWeights;
flat in vec3 layerWeight;
flat in vec3 backdrop;

out vec4 color;

const int outputLinear = 1;
const int outputFalseColor = 2;
const int outputHeatMap = 3;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 lit = texelFetch(picture, pixel, 0) * sumWeights.xxxy;
    if (bool(LAYERED))
        lit.rgb += layerWeight * texelFetch(layer, pixel, 0).rgb;
    vec3 open = vec3(1.0 - lit.a); // the weight of the background
    if (bool(OVERLAID)) {
        vec3 through = texelFetch(transmittance, pixel, 0).rgb;
        lit.rgb = texelFetch(overlay, pixel, 0).rgb * sumWeights.x + lit.rgb * through;
        open *= through;
    }
    if (bool(TINTED))
        open = texelFetch(transmittance, pixel, 0).rgb * sumWeights.y;
    vec3 linear = lit.rgb + backdrop * open;
    color = vec4(OUTPUT == outputLinear ? linear : srgbEncoded(toneMapped(TONE_MAP, clamp(linear, 0.0, 1e9))), 1.0);

    if (OUTPUT == outputHeatMap)
        color.rgb =
            texelFetch(palette, pixel / tileSize, 0).rgb * (0.65 + 0.35 * sqrt(clamp(luminance(linear), 0.0, 1.0)));
    if (OUTPUT == outputFalseColor && open != vec3(1.0)) {
        int stops = int(floor(log2(max(luminance(linear), 1e-9) / middleGrey) + 0.5));
        color.rgb =
            texelFetch(palette, ivec2(clamp(stops, -falseColorStops, falseColorStops) + falseColorStops, 0), 0).rgb;
    }
}
