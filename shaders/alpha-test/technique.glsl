// A discarded fragment goes no further: it writes no colour, no depth and no stencil.
void discard_below(float alpha, float threshold) {
    if (alpha < threshold) discard;
}

// A picture is stored premultiplied, so that it filters cleanly. What passes the test is drawn as
// if solid, and would have a dark edge unless the alpha were taken out of its colour again.
vec3 straight_color(vec4 texel) {
    return texel.rgb / max(texel.a, 0.004);
}

// A window shows a second scene, drawn to a texture by the same camera. Each fragment that the test
// keeps reads that texture at its own place on the screen, from (0, 0) to (1, 1).
vec2 place_on_screen(vec4 clip_position) {
    return 0.5 + 0.5 * clip_position.xy / clip_position.w;
}
