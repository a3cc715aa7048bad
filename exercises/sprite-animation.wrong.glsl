// The mistake `clamp_to_screen`, in place of `limit`: the corner stays on the screen, but the rest
// of the sprite does not.
vec2 limit_of_corner(vec2 screen, vec2 sprite) {
    return screen;
}

// The mistake `y_up`, in place of `take_step`: y is taken to run up, as it does on a graph.
vec2 step_with_y_up(vec2 position, int row) {
    vec2 ways[4] = vec2[4](vec2(0, 1), vec2(1, 0), vec2(0, -1), vec2(-1, 0));
    return position + ways[row] * 4.0;
}
