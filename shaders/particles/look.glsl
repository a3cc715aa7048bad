// A particle's size and colour at each age. Both engines end here.
// The lesson defines EFFECT: 0 fireworks, 1 fountain, 2 fire, 3 snow.

uniform mat4 u_view_projection;
uniform vec3 u_star_colors[8];
uniform float u_pixels_a_unit; // at a distance of 1
uniform float u_share;         // below 1 in a crowd

out vec3 v_light;

// Each of these gives the light in rgb, and the width in world units in a.

// A star and its tail are 32 particles in a row, and the stars take turns among the bursts.
vec4 spark(float t, float chance) {
    float lag = float(gl_VertexID & 31) / 32.0;
    vec3 color = u_star_colors[(gl_VertexID >> 5) & 7];
    float alight = min(0.1 + t * t, 1.0) * (1.0 - smoothstep(2.1, 3.6, t + 0.6 * lag));
    float twinkle = 1.0 + smoothstep(1.2, 2.4, t) * 0.6 * sin(14.0 * t + 40.0 * chance);
    if (lag == 0.0) return vec4((color * 1.3 + 0.2) * alight * twinkle, 0.23);
    return vec4(color * color * (1.05 - lag) * alight * twinkle * 0.8, 0.15 - 0.06 * lag);
}

vec4 droplet(float t, float chance) {
    vec3 color = mix(vec3(0.5, 0.8, 1.0), vec3(0.15, 0.5, 1.0), min(t / 3.0, 1.0));
    return vec4(color * (0.2 + 0.16 * t) * (0.5 + chance), 0.07 + 0.06 * chance);
}

// Hundreds of dim red patches overlap. Red fills up first, then green: orange, yellow, white.
vec4 flame(float t, float chance) {
    float heat = max(1.0 - t / 2.5, 0.0);
    if ((gl_VertexID & 127) == 0) return vec4(vec3(2.4, 1.1, 0.3) * heat, 0.11);
    vec3 color = mix(vec3(0.08, 0.016, 0.0), vec3(0.07, 0.026, 0.006), heat);
    return vec4(color * smoothstep(0.0, 0.3, t) * smoothstep(0.0, 0.6, heat), 0.2 + 0.2 * chance);
}

vec4 flake(float t, float chance) {
    return vec4(vec3(0.8, 0.85, 0.95) * min(t, 1.0), 0.035 + 0.11 * chance * chance * chance);
}

// A number in [0, 1) that belongs to this particle, and takes no memory.
float own_chance() {
    uint bits = uint(gl_VertexID) * 0x9e3779b1u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    return float(bits >> 8) / 16777216.0;
}

void show(vec3 position, float t) {
    float chance = own_chance();
    vec4 look = EFFECT == 0 ? spark(t, chance)
        : EFFECT == 1 ? droplet(t, chance)
        : EFFECT == 2 ? flame(t, chance)
        : flake(t, chance);

    gl_Position = u_view_projection * vec4(position, 1.0);
    float pixels = look.a * u_share * u_pixels_a_unit / max(gl_Position.w, 2.0);
    // A point under two pixels wide would flicker, so it grows dimmer instead of smaller.
    gl_PointSize = clamp(pixels, 2.0, 64.0);
    float covered = min(pixels / 2.0, 1.0);
    v_light = look.rgb * min(u_share, 1.0) * covered * covered;

    // One that has landed or burnt out waits outside the view, where it costs no fragments.
    if (position.y < 0.0 || look.rgb == vec3(0.0)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
