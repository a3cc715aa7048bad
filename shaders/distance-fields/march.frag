#version 300 es
precision highp float;
precision highp int;

#include "distance-fields/scene.glsl"

uniform vec3 u_eye;
uniform mat3 u_lens; // takes (x, y, 1) of the viewport to a direction
uniform vec3 u_low;  // a box round the shapes, with room for the soft edges of their shadows
uniform vec3 u_high;
uniform vec3 u_to_sun;
uniform float u_softness;
uniform int u_paint;
uniform vec3 u_sky;
uniform vec3 u_floor;

in vec2 v_uv;

out vec4 o_color;

// Where a ray leaves that box. It is 0 if the ray misses it, and then needs no steps at all.
float leaving(vec3 origin, vec3 direction) {
    vec3 a = (u_low - origin) / (direction + 1e-9), b = (u_high - origin) / (direction + 1e-9);
    vec3 near = min(a, b), far = max(a, b);
    float enters = max(max(near.x, near.y), max(near.z, 0.0)), leaves = min(min(far.x, far.y), far.z);
    return enters < leaves ? leaves : 0.0;
}

void main() {
    vec3 direction = u_lens * vec3(2.0 * v_uv - 1.0, 1.0);
    direction /= length(direction);
    float far = leaving(u_eye, direction);
    int steps;
#ifdef FEW_STEPS
    float t = march_briefly(u_eye, direction, far, steps);
#else
    float t = march(u_eye, direction, far, steps);
#endif

    // A ray that skims a floor would take hundreds of steps, and one division finds it exactly.
    bool hit = t < far;
    vec3 p = u_eye + direction * (hit ? t : u_eye.y / max(-direction.y, 0.001));
    vec3 normal = vec3(0.0, 1.0, 0.0), color = u_floor;
    // A software renderer runs both sides of an `if`, but skips a loop that no fragment enters.
    for (bool pending = hit; pending; pending = false) {
        normal = normal_at(p);
        color = color_at(p);
    }

    float facing = max(dot(normal, u_to_sun), 0.0);
    vec3 start = p + 0.01 * normal;
    float sun = soft_shadow(start, u_to_sun, facing > 0.0 ? leaving(start, u_to_sun) : 0.0, u_softness);
    float sky = 1.0 + 0.3 * normal.y + (hit ? -0.4 * dot(normal, direction) : 0.0);
    color *= vec3(0.38, 0.4, 0.5) * sky + vec3(0.7, 0.6, 0.42) * facing * sun;
    float glint = max(dot(reflect(direction, normal), u_to_sun), 0.0);
    color += hit ? 0.4 * sun * pow(glint, 30.0) : 0.0;
    color = mix(color, u_sky, hit ? 0.0 : smoothstep(2.5, 9.0, length(p.xz)));

    float cost = min(float(steps) / 40.0, 1.0);
    if (u_paint == 1) color = vec3(cost, cost * cost, 0.2 + cost * (1.2 - 1.2 * cost));
    if (u_paint == 2) color = 0.5 + 0.5 * normal;
    o_color = vec4(color, 1.0);
}
