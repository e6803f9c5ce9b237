// The values that are the same for all lights of a pass. To keep floats precise, positions in all shaders are relative
// to the eye, in world axes.
//
// The interactive passes hand such constants to the fragment shader as flat inputs and not as uniforms. llvmpipe
// gathers a fragment shader's uniforms lane by lane for every pixel, which takes as long as shading the light.

struct Frame {
    vec3 rayAtOrigin; // these three give the direction to a pixel, scaled to reach 1 m ahead, or for an
                      // orthographic camera its place on the far plane
    vec3 rayPerColumn;
    vec3 rayPerRow;
    vec2 positionError;  // how far rounding can put a point off its surface: metres, and per metre of depth
    ivec2 ambientModels; // of sides A and B
    float ambientFloor;
    float atlasTexel; // 1 / the shadow atlas's width
};
