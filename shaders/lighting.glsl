// The lighting equations. This file is both GLSL and, through GLM, C++: keep to what both languages read alike.
// Metres and linear RGB. Vectors are in world space; n, v and l have unit length.

#ifndef SHARED
#define SHARED
#define IN(Type) Type // C++ passes a reference.
#endif

// In the order of the AmbientModel and ShadingModel enums.
const int ambientFlat = 0;
const int ambientImproved = 1;
const int ambientWrapped = 2;
const int shadingPhong = 0;
const int shadingBlinnPhong = 1;
const int shadingPbr = 2;
// For the shadows-only view. It ignores the angle at which light arrives, so that only shadows show.
const int shadingArrival = 3;
// Phong for a surface that is known to have no highlight, which is quicker.
const int shadingMatte = 4;

// What a light's rays come from. All but the first need emitter.glsl.
const int formPoint = 0; // or a sun with no size
const int formBall = 1;  // or a sun's disc
const int formPanel = 2; // an area light
const int formEnvironment = 3;

// Keeps inverse-square falloff finite for a light that lies on a surface: 0.1 mm, squared.
const float minAttenuation = 1e-8f;
// A perfect mirror would show a point light as an infinitely small and bright dot.
const float minRoughness = 0.04f;
const float dielectricReflectance = 0.04f;

// Where a light is and how it spreads. What does not apply to its type is left neutral. Its colours travel beside it, as
// a mat3 whose columns are ambient, diffuse and specular. Members must be made of floats: see unpackLightSource().
struct LightSource {
    vec3 position;
    float inverseRange; // 1 / metres; 0 without a range
    vec3 direction;     // the way the light travels
    float cosOuter;     // below -1 without a cone
    vec3 attenuation;   // constant, linear, quadratic
    float coneScale;    // 1 / (cos inner - cos outer)
    float squaredEdge;  // 1 for glTF's curve, 0 for a linear fade
};
const int lightSourceFloats = 13;

// The GPU receives a LightSource as its floats, in the order of its members.
SHARED LightSource unpackLightSource(const float f[lightSourceFloats])
{
    LightSource light;
    light.position = vec3(f[0], f[1], f[2]);
    light.inverseRange = f[3];
    light.direction = vec3(f[4], f[5], f[6]);
    light.cosOuter = f[7];
    light.attenuation = vec3(f[8], f[9], f[10]);
    light.coneScale = f[11];
    light.squaredEdge = f[12];
    return light;
}

struct MaterialValues {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    float shininess;
    vec3 baseColor;
    float metallic;
    float roughness;
};

// What a material's maps hold at one point, in linear values; 1 where there is no map.
struct Texels {
    vec3 color; // times the vertex colour
    vec3 specular;
    float metallic;
    float roughness;
    float occlusion;
};

// Under PBR, `specular` is the reflectance at normal incidence and `shininess` is the roughness.
struct Reflectance {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    float shininess;
};

struct SurfacePoint {
    vec3 position;
    vec3 n;       // the shading normal, turned to face the viewer
    vec3 v;       // towards the eye
    vec3 ambient; // these four are its Reflectance
    vec3 diffuse;
    vec3 specular;
    float shininess;
    float translucency; // the share of its diffuse light that comes from behind it
};

// How a light arrives at a point.
struct Incidence {
    vec3 l;         // towards the light
    float strength; // falloff * cone
};

// One light at one point, before shadow and ambient shape.
struct LightTerms {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    vec2 openness; // the share of the ambient term that the improved and the wrapped model keep, with no floor
};

SHARED float luminance(vec3 color)
{
    return dot(color, vec3(0.2126f, 0.7152f, 0.0722f));
}

SHARED Reflectance reflectanceOf(int shading, MaterialValues material, Texels texels)
{
    Reflectance r;
    r.ambient = material.ambient * texels.color * texels.occlusion;
    if (shading == shadingPbr) {
        vec3 base = material.baseColor * texels.color;
        float metallic = material.metallic * texels.metallic;
        r.diffuse = base * (1.0f - metallic);
        r.specular = mix(vec3(dielectricReflectance), base, metallic);
        r.shininess = material.roughness * texels.roughness;
    } else {
        r.diffuse = material.diffuse * texels.color;
        r.specular = material.specular * texels.color * texels.specular;
        r.shininess = material.shininess;
    }
    return r;
}

SHARED SurfacePoint surfacePoint(vec3 position, vec3 n, vec3 v, Reflectance r)
{
    SurfacePoint point;
    point.position = position;
    point.n = n;
    point.v = v;
    point.ambient = r.ambient;
    point.diffuse = r.diffuse;
    point.specular = r.specular;
    point.shininess = r.shininess;
    point.translucency = 0.0f;
    return point;
}

SHARED float falloff(vec3 attenuation, float inverseRange, float d)
{
    float reach = d * inverseRange;
    float window = max(1.0f - (reach * reach) * (reach * reach), 0.0f);
    return window / max(attenuation.x + d * (attenuation.y + d * attenuation.z), minAttenuation);
}

SHARED float cone(IN(LightSource) light, float cosFromAxis)
{
    float t = clamp((cosFromAxis - light.cosOuter) * light.coneScale, 0.0f, 1.0f);
    return light.squaredEdge > 0.0f ? t * t : t;
}

SHARED Incidence directionalIncidence(IN(LightSource) light)
{
    Incidence incidence;
    incidence.l = -light.direction;
    incidence.strength = 1.0f;
    return incidence;
}

SHARED Incidence localIncidence(IN(LightSource) light, vec3 position)
{
    vec3 toLight = light.position - position;
    float d = length(toLight);
    Incidence incidence;
    incidence.l = toLight * (1.0f / max(d, 1e-12f));
    incidence.strength =
        falloff(light.attenuation, light.inverseRange, d) * cone(light, -dot(incidence.l, light.direction));
    return incidence;
}

SHARED float highlight(int shading, IN(SurfacePoint) surface, vec3 l, float nDotL)
{
    float nDotV = dot(surface.n, surface.v);
    float lDotV = dot(l, surface.v);
    float mirrored = 2.0f * nDotL * nDotV - lDotV;                                   // v . reflect(-l, n)
    float halfway = (nDotL + nDotV) * inversesqrt(max(2.0f + 2.0f * lDotV, 1e-12f)); // n . normalize(l + v)
    // The lower bound keeps pow() defined where shininess is 0.
    float alignment = clamp(shading == shadingPhong ? mirrored : halfway, 1e-30f, 1.0f);
    return nDotL > 0.0f && shading != shadingMatte ? pow(alignment, surface.shininess) : 0.0f;
}

// The GGX distribution of the halfway vector, which has unit length, times pi.
SHARED float ggxDistribution(vec3 n, vec3 halfway, float alphaSquared)
{
    float nDotH = dot(n, halfway);
    vec3 offPeak = cross(n, halfway); // 1 - nDotH^2 would lose its digits just where a sharp highlight is
    float spread = dot(offPeak, offPeak) + nDotH * nDotH * alphaSquared;
    return nDotH > 0.0f ? alphaSquared / (spread * spread) : 0.0f;
}

// Twice the cosine, over Smith's masking function.
SHARED float smithDivisor(float cosine, float alphaSquared)
{
    return cosine + sqrt(mix(cosine * cosine, 1.0f, alphaSquared));
}

SHARED float ggxAlpha(IN(SurfacePoint) surface)
{
    float roughness = max(surface.shininess, minRoughness);
    return roughness * roughness;
}

// The distribution times the visibility term, as glTF 2.0 specifies them, times pi.
SHARED float specularGgx(IN(SurfacePoint) surface, vec3 halfway, float nDotL)
{
    float alphaSquared = ggxAlpha(surface) * ggxAlpha(surface);
    return ggxDistribution(surface.n, halfway, alphaSquared) /
           (smithDivisor(nDotL, alphaSquared) * smithDivisor(abs(dot(surface.n, surface.v)), alphaSquared));
}

// Schlick's approximation: how far the Fresnel reflectance is on its way from that at normal incidence to 1.
SHARED float schlickWeight(float cosine)
{
    float grazing = max(1.0f - cosine, 0.0f);
    return (grazing * grazing) * (grazing * grazing) * grazing;
}

SHARED LightTerms lightTerms(IN(mat3) colors, Incidence incidence, IN(SurfacePoint) surface, int shading)
{
    LightTerms terms;
    float nDotL = dot(surface.n, incidence.l);
    float wrap = 0.5f + 0.5f * nDotL;
    terms.openness = vec2(1.0f + min(nDotL, 0.0f), wrap * wrap);
    terms.ambient = colors[0] * surface.ambient * incidence.strength;

    float facing = shading == shadingArrival ? float(nDotL > 0.0f) : max(nDotL, 0.0f);
    float front = facing * (1.0f - surface.translucency);
    float matte = max(-nDotL, 0.0f) * surface.translucency;
    if (shading == shadingPbr) {
        vec3 halfway = incidence.l + surface.v;
        halfway *= inversesqrt(max(dot(halfway, halfway), 1e-12f));
        float schlick = schlickWeight(dot(surface.v, halfway));
        matte = (1.0f - dielectricReflectance) * (matte + front * (1.0f - schlick));
        terms.specular = colors[2] * mix(surface.specular, vec3(1.0f), schlick) *
                         (incidence.strength * facing * specularGgx(surface, halfway, facing));
    } else {
        matte += front;
        terms.specular =
            colors[2] * surface.specular * (incidence.strength * highlight(shading, surface, incidence.l, nDotL));
    }
    terms.diffuse = colors[1] * surface.diffuse * (incidence.strength * matte);
    return terms;
}

SHARED float ambientShape(int model, float ambientFloor, vec2 openness)
{
    float kept = model == ambientImproved ? openness.x : model == ambientWrapped ? openness.y : 1.0f;
    return ambientFloor + (1.0f - ambientFloor) * kept;
}

// Visibility is 0 in the light's shadow and 1 outside it. It never scales ambient.
SHARED vec3 contribution(LightTerms terms, float visibility, int ambientModel, float ambientFloor)
{
    return terms.ambient * ambientShape(ambientModel, ambientFloor, terms.openness) +
           visibility * (terms.diffuse + terms.specular);
}
