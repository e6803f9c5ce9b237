// From exposed linear light to the screen's levels. Like lighting.glsl, this file is both GLSL and C++.

#ifndef SHARED
#define SHARED
#endif

// In the order of the ToneMap enum.
const int toneMapReinhard = 1;
const int toneMapAces = 2;
const int toneMapNeutral = 3;

// Khronos PBR Neutral: takes away a dielectric's reflection, then compresses and whitens only what is very bright.
SHARED vec3 neutral(vec3 x)
{
    const float reflection = 0.04f;
    const float knee = 0.8f - reflection;
    float least = min(min(x.r, x.g), min(x.b, 2.0f * reflection));
    x = max(x - least * (1.0f - least / (4.0f * reflection)), 0.0f);
    float peak = max(max(x.r, x.g), max(x.b, knee));
    float compressed = 1.0f - (1.0f - knee) * (1.0f - knee) / (peak + 1.0f - 2.0f * knee);
    return compressed * mix(vec3(1.0f), x / peak, 1.0f / (1.0f + 0.15f * (peak - compressed)));
}

SHARED vec3 toneMapped(int toneMap, vec3 x)
{
    if (toneMap == toneMapReinhard)
        return x / (1.0f + x);
    if (toneMap == toneMapAces) // Narkowicz's fit, with its exposure of 0.6
        return x * (0.9036f * x + 0.018f) / (x * (0.8748f * x + 0.354f) + 0.14f);
    return toneMap == toneMapNeutral ? neutral(x) : x;
}

// The curved part is a polynomial in the fourth root, within 0.02/255 of the standard's power and far cheaper.
SHARED vec3 srgbEncoded(vec3 x)
{
    vec3 squareRoot = sqrt(x);
    vec3 fourthRoot = sqrt(squareRoot);
    vec3 curve = (-0.06467827f + 0.19743746f * fourthRoot) + squareRoot * (1.11739183f - 0.32791935f * fourthRoot) +
                 0.07776833f * x;
    return mix(curve, 12.92f * x, lessThan(x, vec3(0.0031308f)));
}
