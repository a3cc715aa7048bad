#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// One sample of a pixel. With COST defined, it is the number of tests that its first ray needs.

#include "draw/refinement.glsl"
#include "ray-tracing/scene.glsl"
#include "ray-tracing/pitfalls.glsl"

const float LAMP_POWER = 26.0;
// A ray that counts for less than this is not worth following.
const float FAINTEST = 0.02;
const int MOST_RAYS = 64;

uniform vec3 u_origin;
uniform vec3 u_forward;
uniform vec3 u_right;
uniform vec3 u_up;
uniform vec3 u_lamp;
uniform float u_index;
uniform int u_bounces;
uniform bool u_shadows;
uniform bool u_no_lift;
uniform bool u_no_total_reflection;

struct Ray {
    vec3 origin;
    vec3 direction;
    // The share of the pixel's colour that it decides.
    float weight;
    int bounces;
};

vec3 start_at(vec3 point, vec3 normal, vec3 direction) {
    return u_no_lift ? unlifted(point, normal, direction) : lifted(point, normal, direction);
}

Ray branch(Ray parent, vec3 point, vec3 normal, vec3 direction, float share) {
    vec3 origin = start_at(point, normal, direction);
    return Ray(origin, direction, parent.weight * share, parent.bounces + 1);
}

// Glass only dims the lamp: a straight ray cannot find the light that it bends.
vec3 matte(Hit hit, vec3 point, vec3 normal) {
    vec3 way = unit(u_lamp - point), from = start_at(point, normal, way);
    float blocker = FAR, clear = 1.0;
    if (u_shadows) {
        blocker = nearest(from, way, false).t;
        if (hit_sphere(from, way, u_balls[GLASS].xyz, u_balls[GLASS].w) < FAR) clear = 0.5;
    }
    float lamp = LAMP_POWER * clear * lamplight(normal, u_lamp - point, blocker);
    vec3 ambient = vec3(0.12, 0.15, 0.22) * (1.0 + 0.3 * normal.y);
    vec3 light = paint_at(hit, point) * (vec3(1.0, 0.9, 0.74) * lamp + ambient);
    return mix(light, sky(vec3(0.0)), smoothstep(4.0, 45.0, length(point)));
}

vec3 sky_and_lamp(Ray ray) {
    float aim = dot(ray.direction, unit(u_lamp - ray.origin));
    return sky(ray.direction) + vec3(30.0, 26.0, 20.0) * smoothstep(0.994, 0.998, aim);
}

// GLSL has no recursion, so the rays that are still to be followed wait on a stack.
vec3 trace(vec3 origin, vec3 direction) {
    Ray waiting[9], ray = Ray(origin, direction, 1.0, 0);
    int count = 0;
    vec3 light = vec3(0.0);
    for (int turn = 0; turn < MOST_RAYS; turn++) {
        Hit hit = nearest(ray.origin, ray.direction, true);
        Ray next = Ray(origin, direction, 0.0, 0);
        if (hit.thing == SKY) {
            light += ray.weight * sky_and_lamp(ray);
        } else {
            vec3 point = ray.origin + hit.t * ray.direction, normal = normal_at(hit, point);
            bool is_outside = dot(ray.direction, normal) < 0.0;
            if (!is_outside) normal = -normal;
            if (hit.thing >= MATTE || u_bounces == 0) {
                light += ray.weight * matte(hit, point, normal);
            } else if (ray.bounces < u_bounces) {
                float share = 0.8;
                if (hit.thing != MIRROR) {
                    float eta = is_outside ? 1.0 / u_index : u_index;
                    float cosine = -dot(ray.direction, normal);
                    share = u_no_total_reflection
                        ? partial_reflectance(cosine, eta) : reflectance(cosine, eta);
                    vec3 bent = refracted(ray.direction, normal, eta);
                    Ray through = branch(ray, point, normal, bent, 1.0 - share);
                    if (through.weight > FAINTEST && bent != vec3(0.0)) waiting[count++] = through;
                }
                next = branch(ray, point, normal, mirrored(ray.direction, normal), share);
            }
        }
        if (next.weight > FAINTEST) ray = next;
        else if (count > 0) ray = waiting[--count];
        else break;
    }
    return light;
}

// Dark blue for one test, through teal and amber, to white for 210.
vec3 heat(float tests) {
    vec3 color = mix(vec3(0.07, 0.09, 0.2), vec3(0.2, 0.3, 0.75), smoothstep(0.0, 20.0, tests));
    color = mix(color, vec3(0.24, 0.84, 0.77), clamp((tests - 20.0) / 50.0, 0.0, 1.0));
    color = mix(color, vec3(1.0, 0.76, 0.27), clamp((tests - 70.0) / 70.0, 0.0, 1.0));
    return mix(color, vec3(1.0), clamp((tests - 140.0) / 70.0, 0.0, 1.0));
}

void main() {
    // These steps spread any number of samples evenly over a pixel, starting in its middle.
    vec2 place = place_at(fract(0.5 + float(u_sample) * vec2(0.7548777, 0.5698403)));
    vec3 direction = pixel_ray(place, u_forward, u_right, u_up);
#ifdef COST
    vec3 light = heat(float(nearest(u_origin, direction, true).tests));
#else
    vec3 light = min(trace(u_origin, direction), 4.0);
#endif
    vec3 mean = mix(mean_so_far(), light, 1.0 / float(u_sample + 1));
    keep(mean);
#ifdef COST
    o_color = vec4(mean, 1.0);
#else
    o_color = displayed(mean);
#endif
}
