#include "material.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 uvSets;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 tangent;

uniform mat4 meshToClip;
uniform mat4 meshToEye; // along the world's axes
uniform mat3 normalToWorld;
uniform MaterialValues materialValues;
uniform vec3 materialEmissive;
uniform vec4 materialExtras;
uniform vec3 opacityValues;
uniform vec4 mapTransforms[2 * mapKindCount]; // for each map, the rows that give u and v; w chooses the uv set

invariant gl_Position; // must agree with depth.vert
out vec3 meshPosition;
out vec3 meshNormal;
out vec4 meshTangent;
out vec4 meshColor;
out vec2 mapUv[mapKindCount];
// Flat inputs in place of uniforms: see frame.glsl.
flat out MaterialValues material;
flat out vec3 emissive;
flat out vec4 extras;
flat out vec3 opacityExtras;
flat out uvec4 plainColors; // these two hold the packed reflectance of a material without maps
flat out uint plainRest;

void main()
{
    gl_Position = meshToClip * vec4(position, 1.0);
    meshPosition = vec3(meshToEye * vec4(position, 1.0));
    meshNormal = normalToWorld * normal;
    meshTangent = vec4(mat3(meshToEye) * tangent.xyz, tangent.w * sign(determinant(mat3(meshToEye))));
    meshColor = color;
    for (int map = 0; map < mapKindCount; ++map) {
        vec3 uv = vec3(mapTransforms[2 * map].w > 0.0 ? uvSets.zw : uvSets.xy, 1.0);
        mapUv[map] = vec2(dot(mapTransforms[2 * map].xyz, uv), dot(mapTransforms[2 * map + 1].xyz, uv));
    }
    material = materialValues;
    emissive = materialEmissive;
    extras = materialExtras;
    // Each triangle gets its own dither pattern, or the holes of two distant fences would line up.
    opacityExtras = opacityValues + vec3(0.0, 0.0, fract(float(gl_VertexID & 1023) * 0.618034));
    packReflectance(shownReflectance(materialValues, Texels(vec3(1.0), vec3(1.0), 1.0, 1.0, 1.0)), plainColors,
                    plainRest);
}
