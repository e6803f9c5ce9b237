// What a pixel sees, and the form in which it is stored between light edits.
#include "eye.glsl"
#include "lighting.glsl"

struct Surface {
    SurfacePoint point;
    vec3 faceNormal; // of the triangle itself, towards the viewer
    float error;     // metres
};

uint packNormal(vec3 n) // on an octahedron, 16 bits an axis
{
    vec2 p = n.xy / (abs(n.x) + abs(n.y) + abs(n.z));
    p = n.z >= 0.0 ? p : (1.0 - abs(p.yx)) * (step(0.0, p) * 2.0 - 1.0);
    uvec2 bits = uvec2(p * 32767.0 + 32767.5);
    return bits.x | bits.y << 16;
}

vec3 unpackNormal(uint bits)
{
    vec2 p = vec2(ivec2(bits & 0xffffu, bits >> 16) - 32767) * (1.0 / 32767.0);
    float z = 1.0 - abs(p.x) - abs(p.y);
    float fold = min(z, 0.0);
    return normalize(vec3(p.x + (p.x >= 0.0 ? fold : -fold), p.y + (p.y >= 0.0 ? fold : -fold), z));
}

uvec3 packGeometry(float depth, vec3 normal, vec3 faceNormal)
{
    uvec3 face = uvec3(faceNormal * 511.0 + 511.5);
    return uvec3(floatBitsToUint(depth), packNormal(normal), face.x | face.y << 10 | face.z << 20);
}

// Leaves the material to the caller.
Surface unpackGeometry(uvec3 bits)
{
    float depth = uintBitsToFloat(bits.x);
    vec3 ray = pixelRay();
    Surface surface;
    surface.point.position = ray * depth;
    surface.point.v = -normalize(ray);
    surface.point.n = unpackNormal(bits.y);
    surface.faceNormal = vec3(ivec3(uvec3(bits.z, bits.z >> 10, bits.z >> 20) & 1023u) - 511) * (1.0 / 511.0);
    surface.error = positionError.x + positionError.y * depth;
    return surface;
}

// A short float has no sign, 5 bits of exponent and 11 of mantissa. It spans 2^-17 to 2^14.
const float shortFloatScale = 6.490371073168535e32; // 2^109

uint packShortFloats(vec2 pair)
{
    uvec2 bits = (floatBitsToUint(clamp(pair, 0.0, 16000.0) * (1.0 / shortFloatScale)) + 0x800u) >> 12;
    return bits.x | bits.y << 16;
}

vec2 unpackShortFloats(uint bits)
{
    return uintBitsToFloat(uvec2(bits << 12, bits >> 4) & 0x0ffff000u) * shortFloatScale;
}

void packMaterial(SurfacePoint point, out uvec4 colors, out uint rest)
{
    colors = uvec4(packShortFloats(vec2(point.ambient.r, point.diffuse.r)),
                   packShortFloats(vec2(point.ambient.g, point.diffuse.g)),
                   packShortFloats(vec2(point.ambient.b, point.diffuse.b)), packShortFloats(point.specular.rg));
    rest = packShortFloats(vec2(point.specular.b, point.shininess));
}

void unpackMaterial(uvec4 colors, uint rest, inout SurfacePoint point)
{
    vec2 red = unpackShortFloats(colors.r);
    vec2 green = unpackShortFloats(colors.g);
    vec2 blue = unpackShortFloats(colors.b);
    vec2 last = unpackShortFloats(rest);
    point.ambient = vec3(red.x, green.x, blue.x);
    point.diffuse = vec3(red.y, green.y, blue.y);
    point.specular = vec3(unpackShortFloats(colors.a), last.x);
    point.shininess = last.y;
}
