#version 300 es
precision highp float;
precision highp int;

in vec3 v_direction;

out vec4 o_color;

// The terrace floats in an evening sky, which is brightest a little below the level of the eye.
void main() {
    float height = v_direction.y / length(v_direction) + 0.17;
    vec3 away = height > 0.0 ? vec3(0.1, 0.11, 0.3) : vec3(0.06, 0.08, 0.16);
    vec3 color = mix(away, vec3(0.42, 0.25, 0.5), exp(-22.0 * height * height));
    o_color = vec4(mix(color, vec3(0.95, 0.52, 0.42), 0.75 * exp(-130.0 * height * height)), 1.0);
}
