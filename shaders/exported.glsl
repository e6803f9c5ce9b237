#version 330 core
// Lights and lighting equations, exported from Chiaro. This is a whole fragment shader. To use it inside your own,
// delete the first line and everything from "Example" on, then call sceneLighting().

#include "lighting.glsl"

struct SceneLight {
    bool isDirectional;
    bool castsShadows;
    LightSource source;
    mat3 colors; // ambient, diffuse and specular
};

// SCENE

// EMITTERS

// Put your shadow test here: 0 in the shadow of sceneLights[index], 1 outside it.
float sceneVisibility(int index, vec3 position)
{
    return 1.0;
}

// The linear light that a surface point sends to the eye, without its emission.
vec3 sceneLighting(vec3 position, vec3 normal, vec3 eye, MaterialValues material, Texels texels)
{
    SurfacePoint surface = surfacePoint(position, normalize(normal), normalize(eye - position),
                                        reflectanceOf(sceneShading, material, texels));
    vec3 sum = vec3(0.0);
    for (int index = 0; index < sceneLightCount; ++index) {
        SceneLight light = sceneLights[index];
        Incidence incidence =
            light.isDirectional ? directionalIncidence(light.source) : localIncidence(light.source, position);
        LightTerms terms = lightTerms(light.colors, incidence, surface, sceneShading);
#ifdef SCENE_HAS_EMITTERS
        if (sceneEmitterOf[index] >= 0)
            terms = emitterTerms(index, surface);
#endif
        sum += contribution(terms, light.castsShadows ? sceneVisibility(index, position) : 1.0, sceneAmbient,
                            sceneAmbientFloor);
    }
    return sum;
}

// Example: an untextured surface, in linear values.
uniform vec3 eyePosition;
uniform MaterialValues surfaceMaterial;
in vec3 worldPosition;
in vec3 worldNormal;
out vec4 linearColor;

void main()
{
    vec3 normal = gl_FrontFacing ? worldNormal : -worldNormal;
    Texels untextured = Texels(vec3(1.0), vec3(1.0), 1.0, 1.0, 1.0);
    linearColor = vec4(sceneLighting(worldPosition, normal, eyePosition, surfaceMaterial, untextured), 1.0);
}
