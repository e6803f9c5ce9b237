// Lights that are more than a point: their size, profile, gobo, environment and links. Both GLSL and C++, after
// lobe.glsl. The including file defines the type Image, with isSet(), sizeOf(), wraps() and texelOf().

// In the order of the AreaShape enum.
const int outlineRectangle = 0;
const int outlineDisc = 1;
const int outlineTube = 2;

// The distance to a sun or an environment, in metres.
const float farAway = 1e15f;
// The camera sees a light at this fraction of its distance, so that it shows over a ceiling that it lies in.
const float glowInFront = 0.999f;
// This share of an environment's samples is spread evenly, so that its dim side gets some too.
const float evenShare = 0.4f;
// An environment's `beams` hold four sets, each with four times as many as the last.
const int fewestBeams = 64;
const int mostBeams = 4096;
// Its `blurred` holds this many pictures, one below the other. The last is the light on a matte surface.
const int blurLevels = 4;
// `links` has a bit for each part in the scene, and each channel of a texel holds this many.
const int linksPerChannel = 16;

// What such a light has beyond its LightSource.
struct Emitter {
    int form;
    bool isSun;
    int outline;
    vec3 widthAxis;
    vec2 halfSize; // metres along the width and height axes. A ball has its radius in both, and a sun the sine of it.
    Image profile;
    Image gobo;
    Image links;
    Image radiance; // these four are an environment's
    Image blurred;
    Image beams;
    float meanLuminance;
};

// How a light appears from one point.
struct Aperture {
    mat3 axes;     // the third points to a ball's centre, or square at a panel
    vec3 center;   // from the point, in those axes
    vec2 halfSize; // for a ball, the sine and 1 - the cosine of its angular radius
    vec3 strength; // a factor that all of its samples share
};

// One direction from which a light arrives.
struct LightSample {
    vec3 l;
    float reach;   // metres to the light
    vec3 strength; // the mean over all samples is the whole light's strength
    float span;    // 1 / the density of the samples, in steradians
};

SHARED vec3 texelAt(IN(Image) picture, int column, int row)
{
    int width = sizeOf(picture).x;
    int inside = column < 0 ? (wraps(picture) ? width - 1 : 0) : column < width ? column : wraps(picture) ? 0 : width - 1;
    return texelOf(picture, row * width + inside);
}

// Interpolates one of `layers` pictures that lie one below the other. (0, 0) is its top left, and (1, 1) its bottom right.
SHARED vec3 layerAt(IN(Image) picture, int layers, int layer, vec2 uv)
{
    ivec2 size = ivec2(sizeOf(picture).x, sizeOf(picture).y / layers);
    vec2 shifted = clamp(uv, 0.0f, 1.0f) * vec2(size) + 0.5f;
    ivec2 second = clamp(ivec2(shifted), ivec2(0), size);
    vec2 along = shifted - vec2(second);
    int top = layer * size.y + max(second.y - 1, 0);
    int bottom = layer * size.y + min(second.y, size.y - 1);
    return mix(mix(texelAt(picture, second.x - 1, top), texelAt(picture, second.x, top), along.x),
               mix(texelAt(picture, second.x - 1, bottom), texelAt(picture, second.x, bottom), along.x), along.y);
}

SHARED vec3 imageAt(IN(Image) picture, vec2 uv)
{
    return layerAt(picture, 1, 0, uv);
}

// The angle of a vector, in turns from -0.5 to 0.5. GLSL leaves atan(0, 0) undefined.
SHARED float turnsOf(float x, float y)
{
    return atan(y, x == 0.0f ? 1e-20f : x) / (2.0f * pi);
}

// The middle of an equirectangular picture is -Z, its top +Y, and +X is right of the middle.
SHARED vec2 equirectangularUv(vec3 direction)
{
    return vec2(0.5f + turnsOf(-direction.z, direction.x),
                2.0f * turnsOf(direction.y, length(vec2(direction.x, direction.z))));
}

// The width axis, the height axis and the back, in world space.
SHARED mat3 emitterAxes(IN(LightSource) light, IN(Emitter) emitter)
{
    return mat3(emitter.widthAxis, cross(emitter.widthAxis, light.direction), -light.direction);
}

// `part` counts the parts of all objects in order.
SHARED bool shinesOn(IN(Emitter) emitter, int part)
{
    if (!isSet(emitter.links))
        return true;
    int word = part / linksPerChannel;
    return (int(texelOf(emitter.links, word / 3)[word % 3]) >> part % linksPerChannel & 1) != 0;
}

// The profile times the gobo, for a surface that sees the light in the direction `l`.
SHARED vec3 beamPattern(IN(LightSource) light, IN(Emitter) emitter, vec3 l)
{
    vec3 sent = -l * emitterAxes(light, emitter);
    vec3 pattern = vec3(1.0f);
    if (isSet(emitter.profile))
        pattern = imageAt(emitter.profile,
                          vec2(fract(turnsOf(sent.x, sent.y)), 2.0f * turnsOf(-sent.z, length(vec2(sent)))));
    if (isSet(emitter.gobo)) {
        float cotangent = max(light.cosOuter, 0.01f) * inversesqrt(max(1.0f - light.cosOuter * light.cosOuter, 1e-9f));
        pattern *= imageAt(emitter.gobo, 0.5f + vec2(sent.x, -sent.y) * (0.5f * cotangent / max(-sent.z, 1e-6f)));
    }
    return pattern;
}

// A ball is evenly bright, so its falloff, cone and pattern are those at its centre.
SHARED Aperture ballAperture(IN(LightSource) light, IN(Emitter) emitter, vec3 position)
{
    vec3 toLight = light.position - position;
    float away = max(length(toLight), 1e-12f);
    float outside = max(away, emitter.halfSize.x);
    vec3 l = emitter.isSun || away <= 1e-12f ? -light.direction : toLight / away;
    float sine = emitter.isSun ? emitter.halfSize.x : emitter.halfSize.x / outside;

    Aperture seen;
    seen.axes = frameAround(l);
    seen.center = vec3(0.0f, 0.0f, emitter.isSun ? farAway : outside);
    seen.halfSize = vec2(sine, sine * sine / (1.0f + sqrt(max(1.0f - sine * sine, 0.0f))));
    seen.strength = emitter.isSun ? vec3(1.0f)
                                  : beamPattern(light, emitter, l) * (cone(light, -dot(l, light.direction)) *
                                                                      falloff(light.attenuation, light.inverseRange, outside));
    return seen;
}

// A tube appears as a rectangle that turns about its length to face the point.
SHARED Aperture panelAperture(IN(LightSource) light, IN(Emitter) emitter, vec3 position)
{
    vec3 toLight = light.position - position;
    Aperture seen;
    seen.axes = emitterAxes(light, emitter);
    seen.center = toLight * seen.axes;
    seen.halfSize = emitter.halfSize;
    seen.strength = vec3(float(seen.center.z > 0.0f));
    if (emitter.outline == outlineTube) {
        float away = length(vec2(seen.center.y, seen.center.z));
        vec3 square = away > 1e-12f ? (seen.axes[1] * seen.center.y + seen.axes[2] * seen.center.z) / away : seen.axes[2];
        seen.axes = mat3(emitter.widthAxis, cross(square, emitter.widthAxis), square);
        seen.center = vec3(seen.center.x, 0.0f, max(away, 1.1f * emitter.halfSize.y + 1e-6f));
        // Its outline is where the lines of sight touch it, which is a little wider than the tube.
        float sine = emitter.halfSize.y / seen.center.z;
        seen.strength = vec3(inversesqrt(1.0f - sine * sine));
        seen.halfSize.y *= seen.strength.x;
    }
    // Floats could not tell the two edges of anything smaller apart.
    seen.center.z = max(seen.center.z, 1e-7f);
    seen.halfSize = max(seen.halfSize, 2e-4f * length(seen.center));
    return seen;
}

SHARED Aperture apertureOf(IN(LightSource) light, IN(Emitter) emitter, vec3 position)
{
    if (emitter.form == formPanel)
        return panelAperture(light, emitter, position);
    if (emitter.form != formEnvironment)
        return ballAperture(light, emitter, position);
    Aperture seen;
    seen.axes = emitterAxes(light, emitter);
    seen.center = vec3(0.0f, 0.0f, farAway);
    seen.halfSize = vec2(1.0f);
    seen.strength = vec3(1.0f);
    return seen;
}

// Roughly the sine of the light's angular radius.
SHARED float apparentSize(IN(Emitter) emitter, IN(Aperture) seen)
{
    float extent = length(seen.halfSize);
    return emitter.form == formPanel ? extent / max(length(seen.center), extent) : seen.halfSize.x;
}

// `local` is in the aperture's axes.
SHARED LightSample ballSample(IN(Aperture) seen, vec3 local)
{
    float depthSquared = seen.halfSize.x * seen.halfSize.x - dot(vec2(local), vec2(local));
    LightSample ray;
    ray.l = seen.axes * local;
    ray.reach = seen.center.z * (seen.center.z < farAway ? max(local.z - sqrt(max(depthSquared, 0.0f)), 0.0f) : 1.0f);
    ray.strength = seen.strength * (2.0f / (2.0f - seen.halfSize.y));
    ray.span = 2.0f * pi * seen.halfSize.y;
    return ray;
}

// A line across a panel. Its samples are evenly spaced in the sine of the angle at which they appear from `height`
// above its zero, so they crowd where it is nearest and gives the most light.
struct Chord {
    float middle;
    float halfLength;
    float height;
};

SHARED vec2 chordSines(Chord chord)
{
    vec2 ends = chord.middle + vec2(-chord.halfLength, chord.halfLength);
    return ends * inversesqrt(ends * ends + chord.height * chord.height);
}

SHARED float chordPoint(Chord chord, float u)
{
    vec2 sines = chordSines(chord);
    float sine = mix(sines.x, sines.y, u);
    return chord.height * sine * inversesqrt(max(1.0f - sine * sine, 1e-7f));
}

// The derivative of chordPoint(), where it gives `x`.
SHARED float chordSpacing(Chord chord, float x)
{
    vec2 sines = chordSines(chord);
    float secantSquared = 1.0f + (x / chord.height) * (x / chord.height);
    return (sines.y - sines.x) * chord.height * secantSquared * sqrt(secantSquared);
}

// A falloff that is flat near the light needs less crowding. The first factor makes one sample in the middle exact for
// an endless panel.
SHARED float chordHeight(IN(LightSource) light, IN(Aperture) seen, float acrossSquared)
{
    float sizeSquared = dot(seen.halfSize, seen.halfSize);
    float gap = max(abs(seen.center.y) - seen.halfSize.y, 0.0f);
    float flatSquared = sizeSquared * (light.attenuation.x + 0.1f * light.attenuation.y) /
                        (light.attenuation.x + light.attenuation.y + light.attenuation.z * sizeSquared);
    return sqrt(0.25f * pi * seen.center.z * seen.center.z + gap * gap + acrossSquared + flatSquared + 1e-8f * sizeSquared);
}

SHARED Chord widthChord(IN(LightSource) light, IN(Aperture) seen)
{
    float gap = max(abs(seen.center.x) - seen.halfSize.x, 0.0f);
    Chord chord;
    chord.middle = seen.center.x;
    chord.halfLength = seen.halfSize.x;
    chord.height = chordHeight(light, seen, gap * gap);
    return chord;
}

SHARED Chord heightChord(IN(LightSource) light, IN(Emitter) emitter, IN(Aperture) seen, float x)
{
    float offCenter = emitter.outline == outlineDisc ? (x - seen.center.x) / seen.halfSize.x : 0.0f;
    Chord chord;
    chord.middle = seen.center.y;
    chord.halfLength = seen.halfSize.y * sqrt(max(1.0f - offCenter * offCenter, 0.0f));
    chord.height = chordHeight(light, seen, x * x);
    return chord;
}

// `place` is a point of the panel, in the aperture's axes.
SHARED LightSample panelSample(IN(LightSource) light, IN(Emitter) emitter, IN(Aperture) seen, vec2 place)
{
    float area = chordSpacing(widthChord(light, seen), place.x) *
                 chordSpacing(heightChord(light, emitter, seen, place.x), place.y);
    float wholeArea = (emitter.outline == outlineDisc ? pi : 4.0f) * seen.halfSize.x * seen.halfSize.y;
    vec3 toLight = vec3(place, seen.center.z);

    LightSample ray;
    ray.reach = length(toLight);
    ray.l = seen.axes * (toLight / ray.reach);
    float foreshortened = area * (toLight.z / ray.reach);
    ray.strength = seen.strength * beamPattern(light, emitter, ray.l) *
                   (falloff(light.attenuation, light.inverseRange, ray.reach) * (foreshortened / wholeArea));
    ray.span = foreshortened / (ray.reach * ray.reach);
    return ray;
}

// Turns a point of the unit square into a sample of any light but an environment.
SHARED LightSample lightSample(IN(LightSource) light, IN(Emitter) emitter, IN(Aperture) seen, vec2 u)
{
    if (emitter.form != formPanel)
        return ballSample(seen, emitter.form == formBall ? offAxis(u.x * seen.halfSize.y, u.y) : vec3(0.0f, 0.0f, 1.0f));
    float x = chordPoint(widthChord(light, seen), u.x);
    return panelSample(light, emitter, seen, vec2(x, chordPoint(heightChord(light, emitter, seen, x), u.y)));
}

// How densely an environment is sampled where it has this value, per steradian.
SHARED float environmentDensity(float meanLuminance, vec3 radiance)
{
    return (evenShare + (1.0f - evenShare) * luminance(radiance) / meanLuminance) / (4.0f * pi);
}

// The sample that lies in the direction `l`. Its strength is 0 if the light is not there.
SHARED LightSample lightAlong(IN(LightSource) light, IN(Emitter) emitter, IN(Aperture) seen, vec3 l)
{
    vec3 local = l * seen.axes;
    LightSample ray;
    bool meets = local.z > 1e-6f;
    if (emitter.form == formEnvironment) {
        vec3 radiance = imageAt(emitter.radiance, equirectangularUv(local));
        ray.reach = farAway;
        ray.span = 1.0f / environmentDensity(emitter.meanLuminance, radiance);
        ray.strength = radiance * (ray.span / pi);
        meets = true;
    } else if (emitter.form == formPanel) {
        vec2 place = vec2(local) * (seen.center.z / max(local.z, 1e-6f));
        vec2 offCenter = (place - vec2(seen.center)) / seen.halfSize;
        meets = meets && (emitter.outline == outlineDisc ? length(offCenter) : max(abs(offCenter.x), abs(offCenter.y))) < 1.0f;
        ray = panelSample(light, emitter, seen, meets ? place : vec2(seen.center));
    } else {
        meets = meets && length(vec2(local)) < seen.halfSize.x;
        ray = ballSample(seen, local);
    }
    ray.l = l;
    ray.strength *= float(meets);
    return ray;
}

// The light itself, as a camera at `eye` sees it in a direction. `strength` is its pixel value, which is the same from
// any distance, whatever its falloff.
SHARED LightSample glowAlong(LightSource light, IN(Emitter) emitter, vec3 eye, vec3 direction)
{
    light.attenuation = vec3(0.0f, 0.0f, light.attenuation.x + light.attenuation.y + light.attenuation.z);
    light.inverseRange = 0.0f;
    LightSample ray = lightAlong(light, emitter, apertureOf(light, emitter, eye), direction);
    // From inside a ball, it is not seen.
    ray.strength *= ray.reach > 1e-3f * emitter.halfSize.x ? pi / max(ray.span, 1e-20f) : 0.0f;
    return ray;
}
