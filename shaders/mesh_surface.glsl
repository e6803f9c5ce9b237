// The surface of the mesh being drawn. MIP_BIAS is added to the mip level.
#include "material.glsl"

in vec3 meshPosition;
in vec3 meshNormal;
in vec4 meshColor;
in vec2 mapUv[mapKindCount];
flat in MaterialValues material;
flat in vec3 emissive;
flat in vec4 extras; // opacity, cutoff, normal scale, occlusion strength

uniform sampler2D colorMap;
uniform sampler2D normalMap;
uniform sampler2D specularMap;
uniform sampler2D metallicRoughnessMap;
uniform sampler2D emissiveMap;
uniform sampler2D occlusionMap;

vec4 texel(sampler2D image, int map, vec2 uv)
{
    // Holes must fall on the same pixels in the depth pre-pass, which has no bias.
    bool isExact = map == mapColor && OPACITY != opacityIgnored;
    return hasMap(map) ? texture(image, uv, isExact ? 0.0 : float(MIP_BIAS)) : vec4(1.0);
}

vec3 unitOr(vec3 vector, vec3 fallback)
{
    float squared = dot(vector, vector);
    return squared > 1e-36 ? vector * inversesqrt(squared) : fallback;
}

// The tangents come from screen derivatives, so meshes need none, and mirrored uv comes out right.
vec3 mappedNormal(vec3 n, vec3 alongX, vec3 alongY)
{
    vec2 uvX = dFdx(mapUv[mapNormal]);
    vec2 uvY = dFdy(mapUv[mapNormal]);
    float handedness = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 right = (alongX * uvY.y - alongY * uvX.y) * handedness;
    vec3 up = (alongX * uvY.x - alongY * uvX.x) * handedness;
    right = unitOr(right - n * dot(n, right), vec3(0.0));
    up = cross(n, right) * sign(dot(cross(n, right), up));
    vec3 bent = (texel(normalMap, mapNormal, mapUv[mapNormal]).xyz * 2.0 - 1.0) * vec3(extras.zz, 1.0);
    return unitOr(mat3(right, up, n) * bent, n);
}

// Depth ahead of the eye, shading normal and face normal, packed.
uvec3 meshGeometry()
{
    float depth = 1.0 / gl_FragCoord.w;
    vec3 alongX = dFdx(meshPosition) * gl_FragCoord.w;
    vec3 alongY = dFdy(meshPosition) * gl_FragCoord.w;
    vec3 faceNormal = unitOr(cross(alongX, alongY), vec3(0.0, 1.0, 0.0));
    vec3 n = dot(meshNormal, meshNormal) > 1e-30 ? meshNormal : faceNormal;
    // Judged by the face itself and not by its winding, which files get wrong and mirroring reverses.
    float side = dot(n, faceNormal) < 0.0 ? -1.0 : 1.0;
    if (hasMap(mapNormal))
        n = mappedNormal(normalize(n), alongX, alongY);
    return uvec3(floatBitsToUint(depth), packNormal(n * side), packFaceNormal(faceNormal));
}

vec4 meshColorAndOpacity()
{
    vec4 color = texel(colorMap, mapColor, mapUv[mapColor]) * (bool(VERTEX_COLORS) ? meshColor : vec4(1.0));
    return vec4(color.rgb, color.a * extras.x);
}

Reflectance meshReflectance(vec3 color)
{
    vec3 metallicRoughness = texel(metallicRoughnessMap, mapMetallicRoughness, mapUv[mapMetallicRoughness]).rgb;
    float occlusion =
        hasMap(mapOcclusion) ? mix(1.0, texel(occlusionMap, mapOcclusion, mapUv[mapOcclusion]).r, extras.w) : 1.0;
    return shownReflectance(material, Texels(color, texel(specularMap, mapSpecular, mapUv[mapSpecular]).rgb,
                                             metallicRoughness.b, metallicRoughness.g, occlusion));
}

// `geometry` comes from meshGeometry().
vec3 meshEmission(uvec3 geometry)
{
    if (SURFACE != surfaceNormals)
        return emissive * texel(emissiveMap, mapEmissive, mapUv[mapEmissive]).rgb;
    // Decoded as sRGB, so that the screen shows the usual 0.5 + 0.5 n.
    vec3 shown = 0.5 + 0.5 * unpackNormal(geometry.y);
    return mix(pow((shown + 0.055) / 1.055, vec3(2.4)), shown / 12.92, lessThan(shown, vec3(0.04045)));
}

// Call it after all texture lookups, which need their neighbouring pixels.
void alphaTest(float opacity)
{
    if (OPACITY != opacityIgnored && (opacity >= extras.y) != (OPACITY == opacityCutOut))
        discard;
}
