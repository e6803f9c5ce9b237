// The surface at a pixel. The including shader declares `Frame frame` and includes packing.glsl.

struct Surface {
    SurfacePoint point;
    vec3 faceNormal; // of the triangle itself, towards the viewer
    float depth;     // metres ahead of the eye
    float error; // how far rounding may have put the point off its triangle, in metres
    int part;    // for lights' links; see shinesOn()
};

// `geometry` comes from meshGeometry().
Surface surfaceOf(uvec3 geometry, Reflectance r)
{
    float depth = uintBitsToFloat(geometry.x);
    vec3 ray = frame.rayAtOrigin + frame.rayPerColumn * gl_FragCoord.x + frame.rayPerRow * gl_FragCoord.y;
    SurfacePoint point = surfacePoint(ray * depth, unpackNormal(geometry.y), -normalize(ray), r);
    if (bool(ORTHOGRAPHIC)) {
        point.v = normalize(cross(normalize(frame.rayPerColumn), normalize(frame.rayPerRow)));
        float far = -dot(ray, point.v);
        depth *= far;
        point.position = ray + point.v * (far - depth);
    }
    return Surface(point, unpackFaceNormal(geometry.z), depth, frame.positionError.x + frame.positionError.y * depth, 0);
}
