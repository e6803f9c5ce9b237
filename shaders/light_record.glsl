// Adds one light to sides A and B of the picture. The including shader defines lightRecord(), which reads its record.
#include "surface.glsl"

#include "shadow.glsl"

layout(location = 0) out vec4 sideA;
#if PAIRED
layout(location = 1) out vec4 sideB;
#else
vec4 sideB;
#endif

float recordFloat(int light, int index)
{
    return lightRecord(light, index / 4)[index % 4];
}

LightSource recordedSource(int light)
{
    float values[lightSourceFloats];
    for (int index = 0; index < lightSourceFloats; ++index)
        values[index] = recordFloat(light, index);
    return unpackLightSource(values);
}

mat3 recordedColors(int light)
{
    mat3 colors;
    for (int index = 0; index < 9; ++index)
        colors[index / 3][index % 3] = recordFloat(light, recordColors + index);
    return colors;
}

// Looks the surface up in the light's shadow maps. A caller that passes constants for the flags gets a shader without
// the code for the other cases.
float mappedVisibility(int light, bool directional, bool isCube, Surface surface)
{
    return directional ? directionalVisibility(light, surface)
                       : localVisibility(light, isCube, recordedSource(light).position, surface);
}

void addLight(int light, bool directional, vec3 visibility, Surface surface)
{
    LightSource source = recordedSource(light);
    mat3 colors = recordedColors(light);
    Incidence incidence = directional ? directionalIncidence(source) : localIncidence(source, surface.point.position);
    LightTerms terms = lightTerms(colors, incidence, surface.point, SHADING);
    if (SHADING == shadingArrival)
        terms.diffuse = colors[1] * surface.point.diffuse * (terms.nDotL > 0.0 ? incidence.strength : 0.0);
    terms.diffuse *= visibility;
    terms.specular *= visibility;
    sideA.rgb += contribution(terms, 1.0, frame.ambientModels.x, frame.ambientFloor);
    sideB.rgb += contribution(terms, 1.0, frame.ambientModels.y, frame.ambientFloor);
}
