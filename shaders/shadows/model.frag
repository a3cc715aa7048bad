#version 300 es
precision highp float;
precision highp int;

#include "shadows/sunlight.glsl"
#include "stage/picture.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;
in vec2 v_uv;

out vec4 o_color;

// A reader's model may have pictures, and faces that show from behind.
void main() {
    vec3 paint = v_paint * to_linear(pictured(vec3(1.0), v_uv));
    o_color = sunlit(paint, v_position, unit(gl_FrontFacing ? v_normal : -v_normal));
}
