// Adds one light, read through the includer's lightRecord(), to sides A and B of the picture.
#include "surface.glsl"

#include "shadow.glsl"

layout(location = 0) out vec4 sideA;
#if PAIRED
layout(location = 1) out vec4 sideB;
#else
vec4 sideB;
#endif

LightSource lightSource(int light)
{
    vec4 position = lightRecord(light, recordPosition);
    vec4 direction = lightRecord(light, recordDirection);
    vec4 attenuation = lightRecord(light, recordAttenuation);
    vec4 ambient = lightRecord(light, recordAmbient);
    return LightSource(position.xyz, direction.xyz, attenuation.xyz, position.w, direction.w, attenuation.w,
                       ambient.w > 0.0, ambient.rgb, lightRecord(light, recordDiffuse).rgb,
                       lightRecord(light, recordSpecular).rgb);
}

// Callers that know the flags when compiling get a shader without the code for the other cases.
void addLight(int light, bool directional, bool castsShadows, bool isCube, Surface surface)
{
    LightSource source = lightSource(light);
    Incidence incidence = directional ? directionalIncidence(source) : localIncidence(source, surface.point.position);
    LightTerms terms = lightTerms(source, incidence, surface.point, SHADING);
    if (SHADING == shadingArrival)
        terms.diffuse = source.diffuse * surface.point.diffuse * (terms.nDotL > 0.0 ? incidence.strength : 0.0);
    float visibility = 1.0;
    if (castsShadows)
        visibility = directional ? directionalVisibility(light, surface)
                                 : localVisibility(light, isCube, source.position, surface);
    sideA.rgb += contribution(terms, visibility, frame.ambientModels.x, frame.ambientFloor);
    sideB.rgb += contribution(terms, visibility, frame.ambientModels.y, frame.ambientFloor);
}
