// The surface of the mesh being drawn. COLOR_MAP and NORMAL_MAP say which maps its material has.
#include "surface.glsl"

in vec3 meshPosition;
in vec3 meshNormal;
in vec2 meshUv;

uniform vec3 eyeForward;
uniform vec3 materialAmbient;
uniform vec3 materialDiffuse;
uniform vec3 materialSpecular;
uniform vec3 materialEmissive;
uniform float materialShininess;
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

uvec3 meshGeometry()
{
    float depth = dot(meshPosition, eyeForward);
    vec3 alongX = dFdx(meshPosition) / depth;
    vec3 alongY = dFdy(meshPosition) / depth;
    vec3 faceNormal = unitOr(cross(alongX, alongY), -eyeForward);
    vec3 n = unitOr(meshNormal, faceNormal);
    // Judged by the face itself and not by its winding, which files get wrong and mirroring reverses.
    float side = dot(n, faceNormal) < 0.0 ? -1.0 : 1.0;
#if NORMAL_MAP
    n = mappedNormal(n, alongX, alongY);
#endif
    return packGeometry(depth, n * side, faceNormal);
}

void meshMaterial(inout SurfacePoint point)
{
#if COLOR_MAP
    vec3 color = texture(colorMap, meshUv, mipBias).rgb;
#else
    vec3 color = vec3(1.0);
#endif
    point.ambient = materialAmbient * color;
    point.diffuse = materialDiffuse * color;
    point.specular = materialSpecular * color;
    point.shininess = materialShininess;
}
