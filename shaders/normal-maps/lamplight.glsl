// A lamp, the last of the daylight, and a haze that hides the edge of the paving.

#include "light/display.glsl"

uniform vec3 u_eye;
uniform vec3 u_lamp;
uniform vec4 u_horizon;

vec4 lit(vec3 paint, vec3 position, vec3 n) {
    vec3 to_lamp = u_lamp - position;
    vec3 l = unit(to_lamp);
    float glint = 0.12 * pow(max(dot(n, unit(l + unit(u_eye - position))), 0.0), 24.0);
    vec3 lamp = vec3(7.0, 4.4, 2.0) * max(dot(n, l), 0.0) / (dot(to_lamp, to_lamp) + 0.8);
    vec3 dusk = vec3(0.1, 0.14, 0.3) * (0.4 + 0.15 * n.y + max(dot(n, vec3(-0.8, 0.5, 0.33)), 0.0));
    vec4 color = displayed((paint + glint) * lamp + paint * dusk);
    return mix(color, u_horizon, smoothstep(8.0, 20.0, length(position.xz)));
}
