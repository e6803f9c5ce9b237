// Layouts that the shaders and the renderer must agree on. Both GLSL and C++.

// Lights are culled for square tiles of the picture, this many pixels wide.
const int tileSize = 16;

// A light reaches the shaders as a record of vec4s. packLight() writes it; light_record.glsl and shadow.glsl read it.
// It starts with the floats of a LightSource, whose position is relative to the eye. These three count in floats:
const int recordColors = lightSourceFloats;   // a mat3, column by column
const int recordHasShadow = recordColors + 9; // 1 or 0
const int recordIsCube = recordHasShadow + 1; // 1 if the shadow is a whole cube map
// The rest count in vec4s. For a sun the two w hold the eye's depth in the map (0 to 1) and the depth per metre. For
// other lights they hold the near plane (m) and the texels per unit of tangent.
const int recordShadowRight = recordIsCube / 4 + 1;
const int recordShadowUp = recordShadowRight + 1;
// For a sun, one vec4 per cascade. For other lights, the atlas tiles of the faces +X +Y +Z, then of -X -Y -Z.
const int recordShadowMaps = recordShadowUp + 1;
const int cascadeCount = 4;
// A light whose shadow is a lattice has this in place of its maps: where its nodes start in the lattice texture, the
// column and row of the first, and how many a row has. The w of recordShadowUp is then their spacing in pixels.
const int recordLattice = recordShadowMaps;
// That is all of a plain light. An Emitter follows: its width axis and outline; its half size, mean luminance and links;
// and its profile and gobo, or its radiance, blurred copies and beams. An image is the row at which it starts.
const int plainRecordSize = recordShadowMaps + cascadeCount;
const int recordEmitterAxis = plainRecordSize;
const int recordEmitterSize = recordEmitterAxis + 1;
const int recordEmitterImages = recordEmitterSize + 1;
const int fullRecordSize = recordEmitterImages + 1;

// The bits of the shaders' PATTERNS.
const int patternProfile = 1;
const int patternGobo = 2;
const int patternLinks = 4;

// A shadow map's place in the atlas is one exact float: column, row and width, in cells, 9 + 9 + 4 bits.
const int atlasCell = 16;
const int atlasCellBits = 9;

// Texels around a shadow map that only the filter reaches.
const float shadowBorder = 2.0f;

// Which parts of a mesh a pass keeps.
const int keepAll = 0;
const int keepSolid = 1;      // what hides all that is behind it, or in a shadow map at least half of it
const int keepSeeThrough = 2; // the rest, apart from holes

// Ray-traced shadows reach the forward shader as blocks in a texture that is this many texels wide. A block holds the
// visibility of one light at each pixel of one tile, row by row, in consecutive texels. A light with a size
// has two blocks, for its diffuse and its specular term, which hold square roots. The lattice texture is as wide.
const int visibilityTextureWidth = 1024;

// What surfaces are shown as.
const int surfaceMaterial = 0;
const int surfaceClay = 1;
const int surfaceNormals = 2;

// False colour has a band for each stop from this far below middle grey to this far above.
const int falseColorStops = 5;
const float middleGrey = 0.18f;
