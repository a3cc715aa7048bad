// The mistake `backwards`, in place of `window`: the window moves as the scenery seems to, and not
// as the camera does.
vec4 window_going_backwards(vec4 at_rest, vec2 camera, vec2 speed) {
    vec2 shift = camera * speed;
    return at_rest - vec4(shift, shift);
}
