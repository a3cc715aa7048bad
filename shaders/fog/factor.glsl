#include "fog/technique.glsl"

uniform int u_mode; // 0 linear, 1 smoothstep, 2 exponential
uniform float u_start;
uniform float u_end;
uniform float u_density;

// The kind of fog that the controls have chosen.
float fog_factor(float d) {
    if (u_mode == 2) return exponential_fog(d, u_density);
    // With no room to fade in, both ramps are undefined. The fog becomes a wall.
    if (u_start >= u_end) return d < u_start ? 1.0 : 0.0;
    return u_mode == 1 ? smooth_fog(d, u_start, u_end) : linear_fog(d, u_start, u_end);
}
