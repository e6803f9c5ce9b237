// The highlight's lobe: the directions from which a surface reflects light to the eye. Both GLSL and C++, after
// lighting.glsl.

const float pi = 3.14159265f;

// A right-handed frame around a unit vector, which is its third column (Duff and others, 2017).
SHARED mat3 frameAround(vec3 z)
{
    float side = z.z < 0.0f ? -1.0f : 1.0f;
    float a = -1.0f / (side + z.z);
    float b = z.x * z.y * a;
    return mat3(vec3(1.0f + side * z.x * z.x * a, side * b, -side * z.x), vec3(b, side + z.y * z.y * a, -z.y), z);
}

// The unit vector whose cosine with +Z is 1 - `drop`, and which is `turn` of the way round it.
SHARED vec3 offAxis(float drop, float turn)
{
    float sine = sqrt(max(drop * (2.0f - drop), 0.0f));
    return vec3(sine * cos(2.0f * pi * turn), sine * sin(2.0f * pi * turn), 1.0f - drop);
}

// How much of the light from a direction, in front or behind, goes into the diffuse term.
SHARED float diffuseCosine(IN(SurfacePoint) surface, vec3 l)
{
    float cosine = dot(surface.n, l);
    return cosine * (cosine > 0.0f ? 1.0f - surface.translucency : -surface.translucency);
}

// Roughly the angle, in radians, around the mirror direction that holds half of the lobe.
SHARED float lobeWidth(IN(SurfacePoint) surface, int shading)
{
    return shading == shadingPbr ? 2.0f * ggxAlpha(surface)
                                 : sqrt((shading == shadingBlinnPhong ? 8.0f : 2.0f) / (surface.shininess + 1.0f));
}

// A fit to how much of its light a GGX lobe keeps. Its facets mask the rest.
SHARED float unmaskedShare(float roughness, float nDotV)
{
    return 1.0f - 0.69f * roughness * roughness * roughness * sqrt(0.3f + 0.7f * nDotV);
}

// A normal map can turn a surface away from the eye. Sampling then takes the eye to be just above its horizon.
SHARED vec3 raisedView(IN(SurfacePoint) surface)
{
    return normalize(surface.v + surface.n * max(0.01f - dot(surface.n, surface.v), 0.0f));
}

// Turns a point of the unit square into a direction, with the density of lobeDensity().
SHARED vec3 lobeDirection(IN(SurfacePoint) surface, int shading, vec2 u)
{
    if (shading == shadingPbr) {
        // GGX's visible normals, from a spherical cap (Dupuy and Benyoub, 2023).
        mat3 axes = frameAround(surface.n);
        vec3 stretch = vec3(ggxAlpha(surface), ggxAlpha(surface), 1.0f);
        vec3 view = normalize((raisedView(surface) * axes) * stretch);
        return reflect(-surface.v, axes * normalize((view + offAxis(u.x * (1.0f + view.z), u.y)) * stretch));
    }
    vec3 local = offAxis(1.0f - pow(1.0f - u.x, 1.0f / (surface.shininess + 1.0f)), u.y);
    return shading == shadingBlinnPhong ? reflect(-surface.v, frameAround(surface.n) * local)
                                        : frameAround(reflect(-surface.v, surface.n)) * local;
}

// Per steradian, for a direction above the surface.
SHARED float lobeDensity(IN(SurfacePoint) surface, int shading, vec3 l)
{
    vec3 halfway = l + surface.v;
    halfway *= inversesqrt(max(dot(halfway, halfway), 1e-12f));
    float perHalfway = 0.25f / max(dot(surface.v, halfway), 1e-6f);
    if (shading == shadingPbr) {
        float alphaSquared = ggxAlpha(surface) * ggxAlpha(surface);
        vec3 view = raisedView(surface);
        return ggxDistribution(surface.n, halfway, alphaSquared) * max(dot(view, halfway), 0.0f) * perHalfway *
               (2.0f / pi) / smithDivisor(dot(surface.n, view), alphaSquared);
    }
    bool isBlinn = shading == shadingBlinnPhong;
    float alignment = isBlinn ? dot(surface.n, halfway) : dot(l, reflect(-surface.v, surface.n));
    float density = pow(clamp(alignment, 1e-30f, 1.0f), surface.shininess) * (surface.shininess + 1.0f) / (2.0f * pi);
    return alignment > 0.0f ? density * (isBlinn ? perHalfway : 1.0f) : 0.0f;
}
