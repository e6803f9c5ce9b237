// Layouts that the shaders and the renderer must agree on. Both GLSL and C++.

// Lights are culled for square tiles of the picture, this many pixels wide.
const int tileSize = 16;

// A light is a record of vec4s. packLight() writes it; light_record.glsl and shadow.glsl read it.
const int recordPosition = 0;    // from the eye; inverse range
const int recordDirection = 1;   // cos outer
const int recordAttenuation = 2; // cone scale
const int recordAmbient = 3;     // 1 for a squared edge
const int recordDiffuse = 4;     // 1 if it casts shadows
const int recordSpecular = 5;    // 1 if its shadow is a whole cube
const int recordShadowRight = 6; // local: near plane (m); directional: depth of the eye (0 to 1)
const int recordShadowUp = 7;    // local: texels per unit tangent; directional: depth per metre
const int recordShadowMaps = 8;  // local: tiles of faces +X +Y +Z, then of -X -Y -Z; directional: one per cascade
const int cascadeCount = 4;
const int recordSize = recordShadowMaps + cascadeCount;

// A shadow map's place in the atlas is one exact float: column, row and width, in cells, 9 + 9 + 4 bits.
const int atlasCell = 16;
const int atlasCellBits = 9;

// Texels around a shadow map that only the filter reaches.
const float shadowBorder = 2.0f;

// How a pass treats a material's opacity.
const int opacityIgnored = 0;
const int opacityCutOut = 1;  // keeps what reaches the cutoff
const int opacityBlended = 2; // keeps what does not

// What surfaces are shown as.
const int surfaceMaterial = 0;
const int surfaceClay = 1;
const int surfaceNormals = 2;

// Follows the shading models of lighting.glsl: all light that arrives counts alike, so only shadows give shape.
const int shadingArrival = 3;

// False colour has a band for each stop from this far below middle grey to this far above.
const int falseColorStops = 5;
const float middleGrey = 0.18f;
