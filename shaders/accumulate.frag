// Puts one anti-aliasing sample together, for adding to the sum of the others.
//   SEE_THROUGH  lays the see-through layers over the solid surfaces, and also writes how much of the background shows
uniform sampler2D solidA;
uniform sampler2D solidB;
uniform sampler2D overlayA;
uniform sampler2D overlayB;
uniform sampler2D transmittance;

layout(location = 0) out vec4 outputs[1 + PAIRED + SEE_THROUGH];

vec4 composed(sampler2D solid, sampler2D overlay)
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 color = texelFetch(solid, pixel, 0);
    if (bool(SEE_THROUGH))
        color.rgb = texelFetch(overlay, pixel, 0).rgb + texelFetch(transmittance, pixel, 0).rgb * color.rgb;
    return color;
}

void main()
{
    vec4 sideA = composed(solidA, overlayA);
    outputs[0] = sideA;
#if PAIRED
    outputs[1] = composed(solidB, overlayB);
#endif
#if SEE_THROUGH
    outputs[1 + PAIRED] = texelFetch(transmittance, ivec2(gl_FragCoord.xy), 0) * (1.0 - sideA.a);
#endif
}
