// The room is the cube from -1 to 1, open towards +z, with a block and a ball in it.

#include "ray-tracing/technique.glsl"

const vec3 LAMP = vec3(0.0, 1.0, 0.0);
const vec3 WHITE = vec3(0.74, 0.72, 0.68);

// The colours of the left and the right wall.
uniform vec3 u_walls[2];
uniform vec4 u_ball;
// Takes the block to the cube from -1 to 1.
uniform mat4 u_to_block;
uniform float u_lamp_side;
uniform vec3 u_lamp_light;
// In the furnace the room is closed, and every surface glows this much and has this albedo.
uniform bool u_furnace;
uniform float u_glow;
uniform float u_albedo;

struct Surface {
    float t;
    vec3 normal;
    vec3 albedo;
    vec3 glow;
};

vec3 reciprocal(vec3 direction) {
    return 1.0 / mix(direction, vec3(1e-9), equal(direction, vec3(0.0)));
}

// 1 along the axis on which `t` is `wanted`, and 0 along the others.
vec3 axis_of(vec3 t, float wanted) {
    return t.x == wanted ? vec3(1.0, 0.0, 0.0) : vec3(0.0, t.y == wanted, t.y != wanted);
}

// The normal and the distance of the block or the ball.
vec4 hit_furniture(vec3 origin, vec3 direction) {
    float t = hit_sphere(origin, direction, u_ball.xyz, u_ball.w);
    vec3 from = (u_to_block * vec4(origin, 1.0)).xyz;
    vec3 per_unit = reciprocal(mat3(u_to_block) * direction);
    vec3 enters = -from * per_unit - abs(per_unit), leaves = -from * per_unit + abs(per_unit);
    float first = max(enters.x, max(enters.y, enters.z));
    if (first > 0.0 && first < min(t, min(leaves.x, min(leaves.y, leaves.z))))
        return vec4(unit(-sign(per_unit) * axis_of(enters, first) * mat3(u_to_block)), first);
    return vec4((origin + t * direction - u_ball.xyz) / u_ball.w, t);
}

Surface surface_along(vec3 origin, vec3 direction) {
    vec3 per_unit = reciprocal(direction), leaves = abs(per_unit) - origin * per_unit;
    float t = min(leaves.x, min(leaves.y, leaves.z));
    Surface wall = Surface(t, -sign(per_unit) * axis_of(leaves, t), WHITE, vec3(0.0));
    if (wall.normal.x != 0.0) wall.albedo = wall.normal.x > 0.0 ? u_walls[0] : u_walls[1];
    vec2 from_lamp = abs(origin.xz + t * direction.xz);
    if (wall.normal.y < 0.0 && 2.0 * max(from_lamp.x, from_lamp.y) < u_lamp_side) {
        wall.glow = u_lamp_light;
        wall.albedo = vec3(0.0);
    }
    if (wall.normal.z < 0.0) wall.albedo = vec3(0.0);
    vec4 thing = hit_furniture(origin, direction);
    if (thing.w < t) wall = Surface(thing.w, thing.xyz, WHITE, vec3(0.0));
    if (u_furnace) wall = Surface(wall.t, wall.normal, vec3(u_albedo), vec3(u_glow));
    return wall;
}
