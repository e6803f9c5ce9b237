// What is the same for all lights of a pass. Positions in all shaders are relative to the eye, along the world's axes,
// to keep floats precise.
//
// The quick passes hand such constants to the fragment shader as flat inputs, not as uniforms: llvmpipe gathers a
// fragment shader's uniforms lane by lane for every pixel, which took half of a light's time.

struct Frame {
    vec3 rayAtOrigin; // with the next two: the way to a pixel, scaled to be 1 m deep
    vec3 rayPerColumn;
    vec3 rayPerRow;
    vec2 positionError;  // how far rounding can put a point off its surface: metres, and per metre of depth
    ivec2 ambientModels; // of sides A and B
    float ambientFloor;
    float atlasTexel; // 1 / the shadow atlas's width
};
