// The surface of the mesh being drawn. COLOR_MAP and NORMAL_MAP say which maps its material has.
#include "packing.glsl"

in vec3 meshPosition;
in vec3 meshNormal;
in vec2 meshUv;
flat in vec3 emissive;

uniform float mipBias;
uniform sampler2D colorMap;
uniform sampler2D normalMap;

vec3 unitOr(vec3 vector, vec3 fallback)
{
    float squared = dot(vector, vector);
    return squared > 1e-36 ? vector * inversesqrt(squared) : fallback;
}

// The tangents come from screen derivatives, so meshes need none, and mirrored uv comes out right.
vec3 mappedNormal(vec3 n, vec3 alongX, vec3 alongY)
{
    vec2 uvX = dFdx(meshUv);
    vec2 uvY = dFdy(meshUv);
    float handedness = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 right = (alongX * uvY.y - alongY * uvX.y) * handedness;
    vec3 up = (alongX * uvY.x - alongY * uvX.x) * handedness;
    right = unitOr(right - n * dot(n, right), vec3(0.0));
    up = cross(n, right) * sign(dot(cross(n, right), up));
    vec3 bent = texture(normalMap, meshUv, mipBias).xyz * 2.0 - 1.0;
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
#if NORMAL_MAP
    n = mappedNormal(normalize(n), alongX, alongY);
#endif
    return uvec3(floatBitsToUint(depth), packNormal(n * side), packFaceNormal(faceNormal));
}

Reflectance textured(Reflectance plain)
{
#if COLOR_MAP
    vec3 color = texture(colorMap, meshUv, mipBias).rgb;
    return Reflectance(plain.ambient * color, plain.diffuse * color, plain.specular * color, plain.shininess);
#else
    return plain;
#endif
}
