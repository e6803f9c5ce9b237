// The surface of the mesh being drawn. MIP_BIAS is added to the mip level, and ORTHOGRAPHIC tells the projection.
#include "material.glsl"

in vec3 meshPosition;
in vec3 meshNormal;
in vec4 meshTangent;
in vec4 meshColor;
in vec2 mapUv[mapKindCount];
flat in MaterialValues material;
flat in vec3 emissive;
flat in vec4 extras; // opacity, cutoff, normal scale, occlusion strength
flat in vec3 opacityExtras; // transmission, the solidity that counts as solid, dither offset

uniform float materialTranslucency;
uniform int partNumber;

uniform sampler2D colorMap;
uniform sampler2D normalMap;
uniform sampler2D specularMap;
uniform sampler2D metallicRoughnessMap;
uniform sampler2D emissiveMap;
uniform sampler2D occlusionMap;
uniform sampler2D transmissionMap;

vec4 texel(sampler2D image, int map, vec2 uv)
{
    // Holes must fall on the same pixels in the depth pre-pass, which has no bias.
    bool isExact = KEEP != keepAll && (map == mapColor || bool(TRANSMISSION));
    return hasMap(map) ? texture(image, uv, isExact ? 0.0 : float(MIP_BIAS)) : vec4(1.0);
}

vec3 unitOr(vec3 vector, vec3 fallback)
{
    float squared = dot(vector, vector);
    return squared > 1e-36 ? vector * inversesqrt(squared) : fallback;
}

// If the mesh has no tangents, they come from screen derivatives, in a way that also suits mirrored uv.
vec3 mappedNormal(vec3 n, vec3 alongX, vec3 alongY)
{
    vec2 uvX = dFdx(mapUv[mapNormal]);
    vec2 uvY = dFdy(mapUv[mapNormal]);
    float handedness = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 right = (alongX * uvY.y - alongY * uvX.y) * handedness;
    vec3 up = (alongX * uvY.x - alongY * uvX.x) * handedness;
    // Drivers decode a zero either exactly or as half a step.
    if (abs(meshTangent.w) > 0.01) {
        right = meshTangent.xyz;
        up = cross(n, right) * meshTangent.w;
    }
    right = unitOr(right - n * dot(n, right), vec3(0.0));
    up = cross(n, right) * sign(dot(cross(n, right), up));
    vec3 bent = (texel(normalMap, mapNormal, mapUv[mapNormal]).xyz * 2.0 - 1.0) * vec3(extras.zz, 1.0);
    return unitOr(mat3(right, up, n) * bent, n);
}

// The depth, the shading normal and the face normal, packed. The depth is in metres ahead of the eye, or for an
// orthographic camera a fraction of the way to the far plane.
uvec3 meshGeometry()
{
    float depth = bool(ORTHOGRAPHIC) ? gl_FragCoord.z : 1.0 / gl_FragCoord.w;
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

// An alpha test on a mipmap would make thin bars vanish with distance. A cut-out's mipmaps therefore hold the fraction of
// texels that pass the test, with the colour multiplied by it, and that fraction of the samples is kept.
vec4 cutOutColor(vec4 tint)
{
    vec2 uv = mapUv[mapColor];
    vec2 size = vec2(textureSize(colorMap, 0));
    float level = log2(max(length(dFdx(uv) * size), length(dFdy(uv) * size)));
    bool isFar = level > 1.0;
    vec4 mapped = textureLod(colorMap, uv, isFar ? max(level - 0.5, 1.0) : 0.0);
    // Jimenez's interleaved gradient noise.
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))) + opacityExtras.z);
    bool passes = isFar ? mapped.a > dither && tint.a >= extras.y : mapped.a * tint.a >= extras.y;
    return vec4(tint.rgb * (isFar ? min(mapped.rgb / max(mapped.a, 1e-4), 1.0) : mapped.rgb), float(passes));
}

vec4 meshColorAndCoverage()
{
    vec4 tint = vec4(1.0, 1.0, 1.0, extras.x) * (bool(VERTEX_COLORS) ? meshColor : vec4(1.0));
    if (ALPHA_MODE == alphaMask && hasMap(mapColor))
        return cutOutColor(tint);
    vec4 color = texel(colorMap, mapColor, mapUv[mapColor]) * tint;
    return vec4(color.rgb, ALPHA_MODE == alphaOpaque ? 1.0 : ALPHA_MODE == alphaMask ? step(extras.y, color.a) : color.a);
}

// `color` comes from meshColorAndCoverage().
Opacity meshOpacity(vec4 color)
{
    if (!bool(TRANSMISSION))
        return Opacity(color.a, 0.0, vec3(0.0), 0.0);
    return Opacity(color.a, opacityExtras.x * texel(transmissionMap, mapTransmission, mapUv[mapTransmission]).r,
                   material.baseColor * color.rgb,
                   material.metallic * texel(metallicRoughnessMap, mapMetallicRoughness, mapUv[mapMetallicRoughness]).b);
}

Reflectance meshReflectance(vec3 color, Opacity opacity)
{
    vec3 metallicRoughness = texel(metallicRoughnessMap, mapMetallicRoughness, mapUv[mapMetallicRoughness]).rgb;
    float occlusion =
        hasMap(mapOcclusion) ? mix(1.0, texel(occlusionMap, mapOcclusion, mapUv[mapOcclusion]).r, extras.w) : 1.0;
    Texels texels = Texels(color, texel(specularMap, mapSpecular, mapUv[mapSpecular]).rgb, metallicRoughness.b,
                           metallicRoughness.g, occlusion);
    Reflectance r = shownReflectance(material, texels);
    return bool(TRANSMISSION) ? afterTransmission(SHADING, r, opacity) : r;
}

float meshTranslucency()
{
    return bool(TRANSLUCENT) ? materialTranslucency : 0.0;
}

// `geometry` comes from meshGeometry().
vec3 meshEmission(uvec3 geometry, vec3 color)
{
    if (SURFACE != surfaceNormals)
        return emissive * (bool(UNLIT) ? color : texel(emissiveMap, mapEmissive, mapUv[mapEmissive]).rgb);
    // Decoded as sRGB, so that the screen shows the usual 0.5 + 0.5 n.
    vec3 shown = 0.5 + 0.5 * unpackNormal(geometry.y);
    return mix(pow((shown + 0.055) / 1.055, vec3(2.4)), shown / 12.92, lessThan(shown, vec3(0.04045)));
}

// Call it after all texture lookups, which need their neighbouring pixels.
void alphaTest(Opacity opacity)
{
    bool isSolid = solidity(opacity) >= opacityExtras.y;
    if ((KEEP == keepSolid && !isSolid) || (KEEP == keepSeeThrough && (isSolid || opacity.coverage <= 0.0)))
        discard;
}
