// The first pass stores what each pixel shows: its paint, its normal and its depth. Each lamp then
// lights only the pixels near it, from what was stored.

// A normal's numbers run from -1 to 1, and a texel's from 0 to 1.
vec3 store_normal(vec3 n) {
    return 0.5 * n + 0.5;
}

vec3 load_normal(vec3 texel) {
    return 2.0 * texel - 1.0;
}

// A pixel and its depth are a point of NDC, once they run from -1 to 1. `to_world` is the inverse
// of the camera's matrix, and the division by w undoes the perspective.
vec3 position_at(vec2 uv, float depth, mat4 to_world) {
    vec4 world = to_world * vec4(2.0 * vec3(uv, depth) - 1.0, 1.0);
    return world.xyz / world.w;
}

// The share of a lamp's light that a surface catches. It falls to exactly 0 at the lamp's reach, so
// that nothing beyond has to be visited.
float from_lamp(vec3 position, vec3 n, vec3 lamp, float reach) {
    vec3 to_lamp = lamp - position;
    float squared = dot(to_lamp, to_lamp);
    float left = max(1.0 - squared / (reach * reach), 0.0);
    return left * left * max(dot(n, to_lamp), 0.0) * inversesqrt(max(squared, 0.0001));
}

// How much of the sky a neighbouring point hides: more the higher it rises over the surface, and
// nothing once it is out of reach.
float hidden_by(vec3 position, vec3 n, vec3 neighbour, float reach) {
    vec3 way = neighbour - position;
    float away = max(length(way), 0.0001);
    float rise = dot(n, way) / away;
    return max(rise - 0.1, 0.0) * max(1.0 - away / reach, 0.0);
}
