// The vertex shader runs once for each vertex, and says where it goes, in clip coordinates. The GPU
// then divides by w and applies the viewport by itself.
vec4 vertex_position(mat4 mvp, vec3 position) {
    return mvp * vec4(position, 1.0);
}

// The fragment shader runs once for each pixel that the triangle covers, and says what colour it
// is. What it is given is already a mix of the three vertices' colours.
vec4 fragment_color(vec3 color) {
    return vec4(color, 1.0);
}
