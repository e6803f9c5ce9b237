// How light passes through a see-through surface. Like lighting.glsl, which must come first, this file is both GLSL and
// C++. Surfaces count as thin: light keeps its direction, so there is no refraction.

// Layers of a translucent surface within this many metres count as one wall, as a lampshade and its lining do.
const float translucentWall = 0.02f;

struct Opacity {
    float coverage;     // the fraction of the area that the surface fills: its alpha, or 0 or 1 for a cut-out
    float transmission; // the fraction of its diffuse light that passes through instead
    vec3 baseColor;
    float metallic;
};

// A metal transmits nothing.
SHARED float transmitted(Opacity opacity)
{
    return opacity.transmission * (1.0f - opacity.metallic);
}

// From 0, for a hole or clear glass, to 1 for a surface that hides what is behind it.
SHARED float solidity(Opacity opacity)
{
    return opacity.coverage * (1.0f - transmitted(opacity));
}

// The light that gets through, for a ray whose cosine with the normal is `cosine`. Glass loses what it reflects.
SHARED vec3 transmittance(Opacity opacity, float cosine)
{
    float unreflected = (1.0f - dielectricReflectance) * (1.0f - schlickWeight(abs(cosine)));
    return (1.0f - opacity.coverage) + opacity.baseColor * (opacity.coverage * transmitted(opacity) * unreflected);
}

// Takes the transmitted light out of the diffuse and ambient terms. PBR's diffuse leaves metal out already.
SHARED Reflectance afterTransmission(int shading, Reflectance r, Opacity opacity)
{
    r.ambient *= 1.0f - transmitted(opacity);
    r.diffuse *= 1.0f - (shading == shadingPbr ? opacity.transmission : transmitted(opacity));
    return r;
}
