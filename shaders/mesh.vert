#include "packing.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

uniform mat4 meshToClip;
uniform mat4 meshToEye; // along the world's axes
uniform mat3 normalToWorld;
uniform Reflectance material;
uniform vec3 materialEmissive;

invariant gl_Position; // must agree with depth.vert
out vec3 meshPosition;
out vec3 meshNormal;
out vec2 meshUv;
// Flat inputs in place of uniforms: see frame.glsl.
flat out uvec4 plainColors;
flat out uint plainRest;
flat out vec3 emissive;

void main()
{
    gl_Position = meshToClip * vec4(position, 1.0);
    meshPosition = vec3(meshToEye * vec4(position, 1.0));
    meshNormal = normalToWorld * normal;
    meshUv = uv;
    packReflectance(material, plainColors, plainRest);
    emissive = materialEmissive;
}
