// Reads a light's record. The including shader defines lightRecord(), and has included packing.glsl.
//   FORM      one of the form* constants
//   PATTERNS  some of the pattern* bits
// If both are 0 the light is plain, and has no Emitter.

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

#if FORM || PATTERNS
// Each image starts a row of this texture with a texel that holds its width, its height and whether it wraps. Its own
// texels follow, running on from row to row.
uniform sampler2D lightImages;
uniform int lightImagesWidthBits;

struct Image {
    bool exists;
    int start;
    ivec2 size;
    bool joinsUp;
};

bool isSet(Image picture) { return picture.exists; }
ivec2 sizeOf(Image picture) { return picture.size; }
bool wraps(Image picture) { return picture.joinsUp; }

vec3 texelOf(Image picture, int index)
{
    int place = picture.start + index;
    return texelFetch(lightImages, ivec2(place & ((1 << lightImagesWidthBits) - 1), place >> lightImagesWidthBits), 0).rgb;
}

Image recordedImage(bool exists, float row)
{
    vec3 header = texelFetch(lightImages, ivec2(0, row), 0).rgb;
    return Image(exists, (int(row) << lightImagesWidthBits) + 1, ivec2(header.xy), header.z > 0.0);
}

#include "lobe.glsl"
#include "emitter.glsl"
#include "emitter_terms.glsl"

Emitter recordedEmitter(int light, bool isSun)
{
    vec4 axis = lightRecord(light, recordEmitterAxis);
    vec4 size = lightRecord(light, recordEmitterSize);
    vec4 images = lightRecord(light, recordEmitterImages);
    const bool surrounds = FORM == formEnvironment;
    return Emitter(FORM, isSun, int(axis.w), axis.xyz, size.xy, recordedImage((PATTERNS & patternProfile) != 0, images.x),
                   recordedImage((PATTERNS & patternGobo) != 0, images.y), recordedImage((PATTERNS & patternLinks) != 0, size.w),
                   recordedImage(surrounds, images.x), recordedImage(surrounds, images.y), recordedImage(surrounds, images.z), size.z);
}
#endif
