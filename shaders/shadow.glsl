// Shadow map lookups. The including shader defines lightRecord() and `frame`.
//
// Acne is avoided with a normal offset: the point is normalOffset off its triangle just far enough that every texel under the
// filter passes above it. Unlike a depth bias, that neither detaches a shadow from its caster nor lets light through a
// wall.

uniform sampler2DShadow shadowAtlas;

// Applies the normal offset to `p`, which is in the shadow's `axes`. `texel` is the width of a texel at `p`, and
// `lateral` is that width along each axis that lies across the map.
vec3 normalOffset(vec3 p, mat3 axes, Surface surface, float texel, vec3 lateral)
{
    const float filterReach = 1.05;
    vec3 n = axes * surface.faceNormal;
    // The space towards the eye is open, so a step that way leads out of a crease, whichever side of it is lit.
    vec3 shift = axes * surface.point.v * 1.5 * min(texel, 0.02 * surface.depth);
    return p + shift + n * (filterReach * dot(abs(n), lateral) + 0.05 * texel + surface.error - dot(n, shift));
}

float tileWidth(int tile)
{
    return float(atlasCell << (tile >> 2 * atlasCellBits));
}

// One bilinear percentage-closer lookup. `fromCenter` is in texels.
float filteredTap(int tile, vec2 fromCenter, float depth)
{
    float halfWidth = 0.5 * tileWidth(tile);
    vec2 corner = vec2((ivec2(tile, tile >> atlasCellBits) & ((1 << atlasCellBits) - 1)) * atlasCell);
    vec2 inside = clamp(fromCenter, 0.5 - halfWidth, halfWidth - 0.5);
    // Rounded so that the sum is exact, and the result does not depend on where in the atlas the map lies.
    inside = floor(inside * 256.0) * (1.0 / 256.0);
    return textureLod(shadowAtlas, vec3((corner + halfWidth + inside) * frame.atlasTexel, depth), 0.0);
}

// World axes to the shadow's: right, up, and along the light.
mat3 toShadowAxes(vec3 right, vec3 up)
{
    return transpose(mat3(right, up, cross(up, right)));
}

// Looks a surface up in a cube map. A narrow spot uses only the face ahead, with a smaller field of view.
float localVisibility(int light, bool isCube, vec3 lightPosition, Surface surface)
{
    vec4 right = lightRecord(light, recordShadowRight);
    vec4 up = lightRecord(light, recordShadowUp);
    mat3 axes = toShadowAxes(right.xyz, up.xyz);
    vec3 p = axes * (surface.point.position - lightPosition);

    vec3 size = abs(p);
    float texel = max(size.x, max(size.y, size.z)) / up.w;
    // The normal's part along a face's own axis needs no lift, but near a seam the lift may end on the next face.
    vec3 lateral = min(max(size.yzx, size.zxy) * (1.3 / up.w), texel);
    p = normalOffset(p, axes, surface, texel, lateral);

    size = abs(p);
    bool alongX = isCube && size.x > max(size.y, size.z);
    bool alongY = isCube && size.y > size.z;
    vec3 onFace = alongX ? p.yzx : alongY ? p.zxy : p;
    vec3 tiles =
        onFace.z > 0.0 ? lightRecord(light, recordShadowMaps).xyz : lightRecord(light, recordShadowMaps + 1).xyz;
    float tile = alongX ? tiles.x : alongY ? tiles.y : tiles.z;
    float z = max(abs(onFace.z), 1e-12);
    const float depthRounding = 4e-7;
    float depth = 1.0 - right.w / z - depthRounding;
    return filteredTap(int(tile), onFace.xy * (up.w / z), max(depth, 0.0));
}

// Takes the finest cascade that holds the point. A cascade is its centre (m), 1 / its half width, and its tile.
float directionalVisibility(int light, Surface surface)
{
    vec4 right = lightRecord(light, recordShadowRight);
    vec4 up = lightRecord(light, recordShadowUp);
    mat3 axes = toShadowAxes(right.xyz, up.xyz);
    vec3 p = axes * surface.point.position;

    vec4 cascade = lightRecord(light, recordShadowMaps + cascadeCount - 1);
    for (int i = cascadeCount - 2; i >= 0; --i) {
        vec4 finer = lightRecord(light, recordShadowMaps + i);
        vec2 offset = abs(p.xy - finer.xy);
        cascade = max(offset.x, offset.y) * finer.z < 0.97 ? finer : cascade;
    }
    int tile = int(cascade.w);
    float texelsPerMetre = (0.5 * tileWidth(tile) - shadowBorder) * cascade.z;
    float texel = 1.0 / texelsPerMetre;
    p = normalOffset(p, axes, surface, texel, vec3(texel, texel, 0.0));
    const float depthRounding = 1e-6;
    float depth = right.w + p.z * up.w - depthRounding;
    return filteredTap(tile, (p.xy - cascade.xy) * texelsPerMetre, depth);
}
