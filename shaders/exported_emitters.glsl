#define SCENE_HAS_EMITTERS

// Small copies of the lights' profiles, gobos and environments. To use the full pictures, put lookups in your own
// textures in place of sizeOf() and texelOf().
// IMAGES

// An index into sceneImages, or -1.
#define Image int
bool isSet(Image picture) { return picture >= 0; }
ivec2 sizeOf(Image picture) { return sceneImages[picture].yz; }
bool wraps(Image picture) { return sceneImages[picture].w != 0; }

// A texel has 8 bits for each colour, and an exponent that they share.
vec3 texelOf(Image picture, int index)
{
    int place = sceneImages[picture].x + index;
    uint bits = sceneTexels[place / 4][place % 4];
    return vec3(uvec3(bits, bits >> 8, bits >> 16) & 255u) * exp2(float(bits >> 24) - 136.0);
}

#include "lobe.glsl"
#include "emitter.glsl"
#include "emitter_terms.glsl"

// LINKS

// EMITTER LIST

// For a quicker picture, call draftTerms() for every light, or take fewer sets of samples.
LightTerms emitterTerms(int index, SurfacePoint surface)
{
    SceneLight light = sceneLights[index];
    Emitter emitter = sceneEmitters[sceneEmitterOf[index]];
    mat3 colors = light.colors * float(sceneShinesOn(index));
    if (emitter.form == formPoint || emitter.form == formEnvironment)
        return draftTerms(colors, light.source, emitter, surface, sceneShading);
    return integratedTerms(colors, light.source, emitter, surface, sceneShading, 0, sampleSets);
}
