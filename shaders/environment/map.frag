#version 300 es
precision highp float;
precision highp int;

#include "environment/stored.glsl"

in vec3 v_direction;

out vec4 o_color;

// What the cube map holds in each direction: to be shown or, with PACKED, for a live cube map.
void main() {
    vec3 light = light_of(textureLod(u_map, v_direction, 0.0));
#ifdef PACKED
    o_color = pack_light(light);
#else
    o_color = displayed(light);
#endif
}
