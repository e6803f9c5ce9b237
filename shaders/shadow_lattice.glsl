// Soft shadows during an edit, which are traced on the CPU for a coarse lattice of pixels. The including shader defines
// lightRecord() and `frame`.

// A node holds the plane of its surface, as a packed face normal and a distance from the eye, and the square roots of its
// two visibilities, with 10 bits for each colour. It is all zero where there is no surface.
uniform usampler2D latticeNodes;

struct Visibility {
    vec3 diffuse;
    vec3 specular;
};

vec3 unpackTenBits(uint bits)
{
    return vec3(ivec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u));
}

// Interpolates between the four nodes around the pixel, favouring those that lie in the plane of its surface.
Visibility latticeVisibility(int light, Surface surface)
{
    ivec4 lattice = ivec4(lightRecord(light, recordLattice));
    float spacing = lightRecord(light, recordShadowUp).w;
    vec2 place = (gl_FragCoord.xy - 0.5) / spacing;
    ivec2 cell = ivec2(place);
    vec2 along = place - vec2(cell);
    int first = lattice.x * visibilityTextureWidth + (cell.y - lattice.z) * lattice.w + cell.x - lattice.y;
    float inverseReach = 2.0 / (spacing * length(frame.rayPerRow) * (bool(ORTHOGRAPHIC) ? 1.0 : surface.depth));

    // With no surface at any node, nothing is in the way.
    float total = 1e-12;
    vec3 diffuse = vec3(1023.0 * total);
    vec3 specular = diffuse;
    for (int corner = 0; corner < 4; ++corner) {
        uint index = uint(first + (corner & 1) + (corner >> 1) * lattice.w);
        const uint width = uint(visibilityTextureWidth);
        uvec4 node = texelFetch(latticeNodes, ivec2(index % width, index / width), 0);
        vec3 normal = unpackFaceNormal(node.x);
        float offPlane = (dot(normal, surface.point.position) - uintBitsToFloat(node.y)) * inverseReach;
        float alignment = max(dot(normal, surface.faceNormal), 0.2);
        alignment *= alignment;
        vec2 nearness = mix(1.0 - along, along, bvec2(corner & 1, corner >> 1)) + 0.01;
        float weight = node.x == 0u ? 0.0 : nearness.x * nearness.y * alignment * alignment / (1.0 + min(offPlane * offPlane, 1e4));
        total += weight;
        diffuse += weight * unpackTenBits(node.z);
        if (FORM == formEnvironment)
            specular += weight * unpackTenBits(node.w);
    }
    diffuse *= 1.0 / (1023.0 * total);
    specular = FORM == formEnvironment ? specular * (1.0 / (1023.0 * total)) : diffuse;
    return Visibility(diffuse * diffuse, specular * specular);
}
