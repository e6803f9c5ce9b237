// Packs a surface into the G-buffer's integer channels, and unpacks it.
#include "lighting.glsl"

uint packNormal(vec3 n) // on an octahedron, 16 bits an axis; any length but zero
{
    vec2 p = n.xy * (1.0 / (abs(n.x) + abs(n.y) + abs(n.z)));
    p = n.z >= 0.0 ? p : (1.0 - abs(p.yx)) * (step(0.0, p) * 2.0 - 1.0);
    uvec2 bits = uvec2(ivec2(p * 32767.0 + 32767.5));
    return bits.x | bits.y << 16;
}

vec3 unpackNormal(uint bits)
{
    vec2 p = vec2(ivec2(bits & 0xffffu, bits >> 16) - 32767) * (1.0 / 32767.0);
    float z = 1.0 - abs(p.x) - abs(p.y);
    float fold = min(z, 0.0);
    return normalize(vec3(p.x + (p.x >= 0.0 ? fold : -fold), p.y + (p.y >= 0.0 ? fold : -fold), z));
}

uint packFaceNormal(vec3 n) // 10 bits an axis: it only steers shadow lookups
{
    uvec3 bits = uvec3(ivec3(n * 511.0 + 511.5));
    return bits.x | bits.y << 10 | bits.z << 20;
}

vec3 unpackFaceNormal(uint bits)
{
    return vec3(ivec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) - 511) * (1.0 / 511.0);
}

// A short float has no sign, 5 bits of exponent and 11 of mantissa. It spans 2^-17 to 2^14.
const float shortFloatScale = 6.490371073168535e32; // 2^109

uint packShortFloats(vec2 pair)
{
    // Small values are cut off first, since scaling them would make denormals.
    vec2 scaled = min(pair, 16000.0) * step(8e-6, pair) * (1.0 / shortFloatScale);
    uvec2 bits = (floatBitsToUint(scaled) + 0x800u) >> 12;
    return bits.x | bits.y << 16;
}

vec2 unpackShortFloats(uint bits)
{
    return uintBitsToFloat(uvec2(bits << 12, bits >> 4) & 0x0ffff000u) * shortFloatScale;
}

void packReflectance(Reflectance r, out uvec4 colors, out uint rest)
{
    colors = uvec4(packShortFloats(vec2(r.ambient.r, r.diffuse.r)), packShortFloats(vec2(r.ambient.g, r.diffuse.g)),
                   packShortFloats(vec2(r.ambient.b, r.diffuse.b)), packShortFloats(r.specular.rg));
    rest = packShortFloats(vec2(r.specular.b, r.shininess));
}

Reflectance unpackReflectance(uvec4 colors, uint rest)
{
    vec2 red = unpackShortFloats(colors.r);
    vec2 green = unpackShortFloats(colors.g);
    vec2 blue = unpackShortFloats(colors.b);
    vec2 last = unpackShortFloats(rest);
    return Reflectance(vec3(red.x, green.x, blue.x), vec3(red.y, green.y, blue.y),
                       vec3(unpackShortFloats(colors.a), last.x), last.y);
}
