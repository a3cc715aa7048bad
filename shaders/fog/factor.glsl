uniform int u_mode; // 0 linear, 1 smoothstep, 2 exponential
uniform float u_start;
uniform float u_end;
uniform float u_density;

// How much of a surface's own colour is left at distance d: 1 is all of it, 0 is none.
float fog_factor(float d) {
    if (u_mode == 2) return exp(-u_density * d);
    // With no room to fade in, both ramps are undefined. The fog becomes a wall.
    if (u_start >= u_end) return d < u_start ? 1.0 : 0.0;
    if (u_mode == 1) return 1.0 - smoothstep(u_start, u_end, d);
    return clamp((u_end - d) / (u_end - u_start), 0.0, 1.0);
}
