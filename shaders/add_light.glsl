// Adds one light to sides A and B of the picture. The including shader is as for light_record.glsl.
//   TRANSLUCENT  whether the surface may be
#include "surface.glsl"

#include "light_record.glsl"
#include "shadow.glsl"
#include "shadow_lattice.glsl"

layout(location = 0) out vec4 sideA;
#if PAIRED
layout(location = 1) out vec4 sideB;
#else
vec4 sideB;
#endif

// Looks the surface up in the light's shadow maps. A caller that passes constants for the flags gets a shader without
// the code for the other cases.
float mappedVisibility(int light, bool directional, bool isCube, Surface surface)
{
    LightSource source = recordedSource(light);
    vec3 toLight = directional ? -source.direction : source.position - surface.point.position;
    if (bool(TRANSLUCENT) && surface.point.translucency > 0.0 && dot(toLight, surface.faceNormal) < 0.0) {
        surface.faceNormal = -surface.faceNormal;
        surface.point.v = surface.faceNormal;
        surface.point.position += translucentWall * surface.faceNormal;
    }
    return directional ? directionalVisibility(light, surface) : localVisibility(light, isCube, source.position, surface);
}

// A light with a size is either integrated with one set of its samples, or drafted.
LightTerms recordedTerms(int light, bool directional, Surface surface, bool integrates, int sampleSet)
{
    LightSource source = recordedSource(light);
    mat3 colors = recordedColors(light);
#if FORM || PATTERNS
    Emitter emitter = recordedEmitter(light, directional);
    colors *= float(shinesOn(emitter, surface.part));
    if (FORM != formPoint && integrates)
        return integratedTerms(colors, source, emitter, surface.point, SHADING, sampleSet, 1);
    return draftTerms(colors, source, emitter, surface.point, SHADING);
#else
    Incidence incidence = directional ? directionalIncidence(source) : localIncidence(source, surface.point.position);
    return lightTerms(colors, incidence, surface.point, SHADING);
#endif
}

void addTerms(LightTerms terms, Visibility visibility)
{
    terms.diffuse *= visibility.diffuse;
    terms.specular *= visibility.specular;
    sideA.rgb += contribution(terms, 1.0, frame.ambientModels.x, frame.ambientFloor);
    sideB.rgb += contribution(terms, 1.0, frame.ambientModels.y, frame.ambientFloor);
}
