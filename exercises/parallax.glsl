// The part of a layer that is on the screen: its left, top, right and bottom. The layer's own
// camera has gone only `speed` times as far as the real one from `at_rest`.
vec4 window(vec4 at_rest, vec2 camera, vec2 speed) {
    vec2 shift = camera * speed;
    return at_rest + vec4(shift, shift);
}
