// The room's light: two wall lamps, one overhead that casts the balls' shadows, and some ambient.

uniform vec3 u_eye;
uniform vec3 u_lamp; // the other is its mirror image in x
uniform float u_intensity;
uniform float u_gloss;

const vec3 OVERHEAD = vec3(0.0, 3.7, 2.9);
const vec3 BALLS_X = vec3(-1.3, 0.0, 1.3);
const vec2 BALLS_YZ = vec2(0.52, 1.5);
const float BALL_RADIUS = 0.52;

// Unlike normalize(), this is defined for the zero vector.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

// How much of the overhead lamp, and how much of the ambient light, gets past the three balls.
vec2 past_the_balls(vec3 position, vec3 n) {
    vec3 l = unit(OVERHEAD - position);
    vec3 x = BALLS_X - position.x;
    vec2 yz = BALLS_YZ - position.yz;
    vec3 squared = x * x + dot(yz, yz) + 1e-4;
    vec3 along = max(x * l.x + dot(yz, l.yz), 0.0);
    vec3 miss = sqrt(max(squared - along * along, 0.0)) / BALL_RADIUS;
    vec3 lit = max(smoothstep(0.7, 1.2, miss), step(squared, vec3(1.02 * BALL_RADIUS * BALL_RADIUS)));
    vec3 facing = max(x * n.x + dot(yz, n.yz), 0.0) * inversesqrt(squared);
    vec3 open = 1.0 - min(facing * BALL_RADIUS * BALL_RADIUS / squared, 1.0);
    return vec2(lit.x * lit.y * lit.z, open.x * open.y * open.z);
}

vec3 from_lamp(vec3 to_lamp, vec3 paint, vec3 n, vec3 v) {
    vec3 l = unit(to_lamp);
    float glint = u_gloss * pow(max(dot(n, unit(l + v)), 0.0), 90.0);
    return (paint + glint) * max(dot(n, l), 0.0) / (dot(to_lamp, to_lamp) + 0.05);
}

// The light that leaves a surface. Near a lamp it is far above 1.
vec3 lit(vec3 paint, vec3 position, vec3 normal) {
    vec3 n = unit(normal);
    vec3 v = unit(u_eye - position);
    vec2 open = past_the_balls(position, n);
    vec3 lamps = from_lamp(u_lamp - position, paint, n, v);
    lamps += from_lamp(u_lamp * vec3(-1.0, 1.0, 1.0) - position, paint, n, v);
    vec3 overhead = 7.5 * open.x * from_lamp(OVERHEAD - position, paint, n, v);
    vec3 ambient = vec3(0.06, 0.08, 0.13) * open.y * paint;
    return u_intensity * vec3(1.0, 0.6, 0.26) * lamps + overhead + ambient;
}
