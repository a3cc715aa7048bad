// The scene's five lights, added up. Each colour is already multiplied by its light's strength.

#include "lights/technique.glsl"
#include "lights/pitfalls.glsl"

uniform vec3 u_eye;
uniform vec3 u_ambient;
uniform vec3 u_to_moon;
uniform vec3 u_moonlight;
uniform vec3 u_lamps[3];
uniform vec3 u_lamplight[3];
uniform vec3 u_spot;
uniform vec3 u_spot_axis;
uniform vec3 u_spotlight;
uniform vec2 u_cone; // the cosines of the inner and the outer angle
uniform float u_gloss;
uniform float u_shininess;
// A software renderer runs both sides of a branch on a uniform, so these are usually constants.
#ifdef SWITCHES
uniform bool u_phong;
uniform bool u_no_falloff;
uniform bool u_short_half;
#else
const bool u_phong = false;
const bool u_no_falloff = false;
const bool u_short_half = false;
#endif

struct Surface {
    vec3 position;
    vec3 n;
    vec3 v;
    vec3 paint;
    float gloss;
    float shininess;
};

Surface surface_at(vec3 position, vec3 normal, vec3 paint) {
    vec3 v = normalized(u_eye - position);
    return Surface(position, normalized(normal), v, paint, u_gloss, u_shininess);
}

float shine(Surface s, vec3 l) {
#ifdef MATTE
    return 0.0;
#endif
    vec3 h = u_short_half ? average_vector(l, s.v) : half_vector(l, s.v);
    float cosine = u_phong ? phong_cosine(s.n, l, s.v) : blinn_cosine(s.n, h);
    return s.gloss * glint(cosine, s.shininess);
}

float share_at(float d) {
    return u_no_falloff ? same_at_any_distance(d) : falloff(d);
}

vec3 directional_light(Surface s, vec3 l, vec3 color) {
    return reflected(color, s.n, l, s.paint, shine(s, l));
}

vec3 point_light(Surface s, vec3 lamp, vec3 color) {
    vec3 to_lamp = lamp - s.position;
    return directional_light(s, normalized(to_lamp), color * share_at(length(to_lamp)));
}

vec3 spot_light(Surface s, vec3 lamp, vec3 axis, vec2 cosines, vec3 color) {
    vec3 l = normalized(lamp - s.position);
    return point_light(s, lamp, color * cone(l, axis, cosines.x, cosines.y));
}

vec3 all_lights(Surface s) {
    vec3 sum = u_ambient * s.paint;
    sum += directional_light(s, u_to_moon, u_moonlight);
    sum += point_light(s, u_lamps[0], u_lamplight[0]);
    sum += point_light(s, u_lamps[1], u_lamplight[1]);
    sum += point_light(s, u_lamps[2], u_lamplight[2]);
    sum += spot_light(s, u_spot, u_spot_axis, u_cone, u_spotlight);
    return sum;
}
