// Shading with the lights of emitter.glsl, before shadows. Both GLSL and C++.
//
// A light with a size is integrated numerically. Half of the samples lie on the light and half in the surface's lobe,
// and Veach's power heuristic weighs them. All pixels use the same points, so there is no noise.

// The samples come in this many sets, each of which is spread over the whole light.
const int sampleSets = 8;

// A lattice in the unit square. Each eighth point of it makes a golden-ratio lattice of its own.
SHARED vec2 latticePoint(int count, int index)
{
    return vec2((float(index) + 0.5f) / float(count), fract(float(index) * 0.70225425f + 0.5f));
}

// One of `count` samples that cover the light. For an environment, `count` must be that of one of its sets of beams.
SHARED LightSample nthSample(IN(LightSource) light, IN(Emitter) emitter, IN(Aperture) seen, int count, int index)
{
    if (emitter.form != formEnvironment)
        return lightSample(light, emitter, seen, latticePoint(count, index));
    // A beam is two texels: its direction times its span, and its strength.
    int first = 2 * ((count - fewestBeams) / 3 + index);
    vec3 direction = texelOf(emitter.beams, first);
    LightSample ray;
    ray.span = length(direction);
    ray.l = seen.axes * (direction / ray.span);
    ray.reach = farAway;
    ray.strength = texelOf(emitter.beams, first + 1);
    return ray;
}

SHARED LightTerms tintedTerms(IN(mat3) colors, vec3 l, vec3 strength, IN(SurfacePoint) surface, int shading)
{
    Incidence incidence;
    incidence.l = l;
    incidence.strength = 1.0f;
    LightTerms terms = lightTerms(colors, incidence, surface, shading);
    terms.ambient *= strength;
    terms.diffuse *= strength;
    terms.specular *= strength;
    return terms;
}

// How much more densely the lobe's samples lie than the light's.
SHARED float densityRatio(IN(LightSample) ray, IN(SurfacePoint) surface, int shading)
{
    return min(lobeDensity(surface, shading, ray.l) * ray.span, 1e15f);
}

// What a sample on the light gives.
SHARED LightTerms sampledTerms(IN(mat3) colors, IN(LightSample) ray, IN(SurfacePoint) surface, int shading)
{
    LightTerms terms = tintedTerms(colors, ray.l, ray.strength, surface, shading);
    float ratio = densityRatio(ray, surface, shading);
    terms.specular *= 1.0f / (1.0f + ratio * ratio);
    return terms;
}

// What a sample in the lobe adds to the highlight. `ray` is lightAlong() a lobeDirection().
SHARED vec3 mirroredTerm(IN(mat3) colors, IN(LightSample) ray, IN(SurfacePoint) surface, int shading)
{
    float ratio = densityRatio(ray, surface, shading);
    return tintedTerms(colors, ray.l, ray.strength * (ratio / (1.0f + ratio * ratio)), surface, shading).specular;
}

// The diffuse term under an environment, which has no ambient term.
SHARED LightTerms environmentMatte(IN(mat3) colors, IN(Emitter) emitter, IN(Aperture) seen, IN(SurfacePoint) surface,
                                   int shading)
{
    vec3 n = surface.n * seen.axes;
    vec3 lux = layerAt(emitter.blurred, blurLevels, blurLevels - 1, equirectangularUv(n));
    if (shading == shadingPbr) {
        // The mean of schlickWeight() over the hemisphere.
        float grazing = 1.0f - abs(dot(surface.n, surface.v));
        lux *= 1.0f - 0.03f * grazing * grazing * grazing;
    }
    if (surface.translucency > 0.0f)
        lux = mix(lux, layerAt(emitter.blurred, blurLevels, blurLevels - 1, equirectangularUv(-n)), surface.translucency);

    LightTerms terms;
    terms.ambient = terms.specular = vec3(0.0f);
    terms.openness = vec2(1.0f);
    terms.diffuse = colors[1] * surface.diffuse * lux * (shading == shadingPbr ? 1.0f - dielectricReflectance : 1.0f);
    return terms;
}

// How many samples of each kind it takes, over all sets, for no steps to show.
SHARED int samplesNeeded(IN(Emitter) emitter, IN(Aperture) seen, IN(SurfacePoint) surface, int shading)
{
    float gloss = luminance(surface.specular);
    if (emitter.form == formEnvironment)
        return gloss > 0.1f ? 4 * fewestBeams : gloss > 0.0f || shading == shadingPbr ? fewestBeams : 0;
    float detail = apparentSize(emitter, seen) / min(lobeWidth(surface, shading), 0.75f);
    return sampleSets * int(clamp(24.0f * detail, 2.0f, gloss > 0.1f ? 32.0f : 16.0f));
}

// The light's terms, from `sets` sets of its samples, starting at `firstSet`. All the sets together give the picture.
SHARED LightTerms integratedTerms(IN(mat3) colors, IN(LightSource) light, IN(Emitter) emitter, IN(SurfacePoint) surface,
                                  int shading, int firstSet, int sets)
{
    Aperture seen = apertureOf(light, emitter, surface.position);
    int count = samplesNeeded(emitter, seen, surface, shading);
    int taken = count / sampleSets * sets;

    LightTerms sum;
    sum.ambient = sum.diffuse = sum.specular = vec3(0.0f);
    sum.openness = vec2(0.0f);
    for (int step = 0; step < taken; ++step) {
        int index = step / sets * sampleSets + firstSet + step % sets;
        LightTerms terms = sampledTerms(colors, nthSample(light, emitter, seen, count, index), surface, shading);
        vec3 mirrored = lobeDirection(surface, shading, latticePoint(count, index));
        sum.specular += terms.specular + mirroredTerm(colors, lightAlong(light, emitter, seen, mirrored), surface, shading);
        sum.diffuse += terms.diffuse;
        sum.ambient += terms.ambient;
        sum.openness += terms.openness * luminance(terms.ambient);
    }
    float weight = 1.0f / float(max(taken, 1));
    vec3 specular = sum.specular * weight;
    sum.openness /= max(luminance(sum.ambient), 1e-30f);
    sum.ambient *= weight;
    sum.diffuse *= weight;
    if (emitter.form == formEnvironment)
        sum = environmentMatte(colors, emitter, seen, surface, shading);
    sum.specular = specular;
    return sum;
}

// A rough reflection is a lookup in a blurred copy of the picture, times a fit to how much the lobe reflects.
SHARED vec3 blurredReflection(IN(Emitter) emitter, IN(Aperture) seen, IN(SurfacePoint) surface, int shading)
{
    float width = lobeWidth(surface, shading);
    float nDotV = clamp(dot(surface.n, surface.v), 0.0f, 1.0f);
    float roughness = shading == shadingPbr ? min(sqrt(0.5f * width), 1.0f) : 0.0f;
    vec3 center = mix(reflect(-surface.v, surface.n), surface.n, 0.9f * roughness * roughness);
    vec2 uv = equirectangularUv(center * seen.axes);

    // The first level's lobe is 0.09 wide, and each next one 2.8 times as wide.
    float level = clamp(log2(width / 0.07f) / 1.5f, -1.0f, float(blurLevels) - 1.001f);
    int wider = int(level + 1.0f);
    bool isSharp = wider == 0;
    vec3 narrow = isSharp ? imageAt(emitter.radiance, uv) : layerAt(emitter.blurred, blurLevels, max(wider - 1, 0), uv);
    vec3 radiance = mix(narrow, layerAt(emitter.blurred, blurLevels, wider, uv), level + 1.0f - float(wider));

    if (shading != shadingPbr)
        return radiance * surface.specular * min(width * width * (shading == shadingBlinnPhong ? nDotV : 1.0f), 2.0f);
    float fresnel = schlickWeight(nDotV) * (1.0f - roughness) * (1.0f - roughness);
    return radiance * mix(surface.specular, vec3(1.0f), fresnel) * unmaskedShare(roughness, nDotV);
}

// The direction, within a ball or a panel, that is nearest to `mirrored`.
SHARED vec3 nearestDirection(IN(Emitter) emitter, IN(Aperture) seen, vec3 mirrored)
{
    vec3 local = mirrored * seen.axes;
    bool isBall = emitter.form == formBall;
    vec3 center = isBall ? vec3(0.0f, 0.0f, 1.0f - seen.halfSize.y) : seen.center;
    vec2 halfSize = isBall ? vec2(max(seen.halfSize.x, 1e-9f)) : seen.halfSize;
    // A ray that points away from the light's plane is taken to where it passes the light.
    float along = min(center.z / max(local.z, 1e-6f), 2.0f * (length(center) + length(halfSize)));
    vec2 offCenter = (vec2(local) * along - vec2(center)) / halfSize;
    offCenter = isBall || emitter.outline == outlineDisc ? offCenter / max(length(offCenter), 1.0f)
                                                         : clamp(offCenter, -1.0f, 1.0f);
    return seen.axes * normalize(center + vec3(offCenter * halfSize, 1e-9f));
}

// A stand-in for integratedTerms() that costs little more than a point light. It is exact for a light with no size.
SHARED LightTerms draftTerms(IN(mat3) colors, IN(LightSource) light, IN(Emitter) emitter, IN(SurfacePoint) surface,
                             int shading)
{
    Aperture seen = apertureOf(light, emitter, surface.position);
    if (emitter.form == formEnvironment) {
        LightTerms matte = environmentMatte(colors, emitter, seen, surface, shading);
        matte.specular = colors[2] * blurredReflection(emitter, seen, surface, shading);
        return matte;
    }
    vec3 l = seen.axes[2];
    vec3 strength = seen.strength;
    if (emitter.form == formPoint)
        return tintedTerms(colors, l, strength, surface, shading);

    vec2 angles = vec2(seen.halfSize.x); // the light's angular radius along each of its axes
    if (emitter.form == formPanel) {
        LightSample middle = lightSample(light, emitter, seen, vec2(0.5f));
        // A disc is wider in the middle than on average.
        float fullness = emitter.outline == outlineDisc ? mix(0.25f * pi, 1.0f, min(middle.span / pi, 1.0f)) : 1.0f;
        l = middle.l;
        strength = middle.strength * fullness;
        angles = min(sqrt(middle.span * fullness / pi * seen.halfSize / vec2(seen.halfSize.y, seen.halfSize.x)), 1.0f);
    }
    // A light that has partly set still shows above the horizon.
    float size = max(0.5f * (angles.x + angles.y), 1e-6f);
    float setting = max(size - abs(dot(surface.n, l)), 0.0f);
    LightTerms terms = tintedTerms(colors, l + surface.n * (setting * setting / (4.0f * size)), strength, surface, shading);

    // The highlight is dimmed by as much as it is spread out. The sharper it is, the more it comes from the light's
    // nearest point.
    vec2 spread = angles / lobeWidth(surface, shading);
    vec2 kept = 1.0f / (1.0f + spread * spread);
    vec3 nearest = nearestDirection(emitter, seen, reflect(-surface.v, surface.n));
    terms.specular = tintedTerms(colors, normalize(mix(nearest, l, min(kept.x, kept.y))), strength * sqrt(kept.x * kept.y), surface, shading).specular;
    return terms;
}
