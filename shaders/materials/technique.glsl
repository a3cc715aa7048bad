// glTF's metallic-roughness material. A surface is a crowd of tiny mirrors, over paint. n is the
// normal, l points to the light, v to the eye, and h half-way between those two.

const float PI = 3.14159265;

// How widely the tiny mirrors' slopes are spread. Squaring makes a slider's steps look even.
float alpha_of(float roughness) {
    return roughness * roughness;
}

// D: how thickly the mirrors crowd about the direction h. This is the distribution called GGX.
float distribution(float n_dot_h, float alpha) {
    float a2 = alpha * alpha;
    float spread = n_dot_h * n_dot_h * (a2 - 1.0) + 1.0;
    return a2 / (PI * spread * spread);
}

// The share of the mirrors that their neighbours do not hide from one direction.
float unhidden(float cosine, float alpha) {
    float a2 = alpha * alpha;
    return 2.0 * cosine / (cosine + sqrt(a2 + (1.0 - a2) * cosine * cosine));
}

// G: the share that both the light and the eye can see.
float geometry(float n_dot_l, float n_dot_v, float alpha) {
    return unhidden(n_dot_l, alpha) * unhidden(n_dot_v, alpha);
}

// F: the share that one mirror reflects. It rises from f0, head on, to all of it at a graze.
vec3 fresnel(vec3 f0, float v_dot_h) {
    return f0 + (1.0 - f0) * pow(max(1.0 - v_dot_h, 0.0), 5.0);
}

// A metal's mirrors have its colour. Those of anything else reflect 4 % of every colour.
vec3 head_on(vec3 base, float metallic) {
    return mix(vec3(0.04), base, metallic);
}

// Light that enters a metal never comes out, so a metal has no paint.
vec3 paint_of(vec3 base, float metallic) {
    return base * (1.0 - metallic);
}

vec3 specular(float d, float g, vec3 f, float n_dot_l, float n_dot_v) {
    return f * d * g / (4.0 * n_dot_l * n_dot_v);
}

// The paint gets only the light that the mirrors let in, and scatters it over a whole hemisphere.
vec3 diffuse(vec3 paint, vec3 f) {
    return (1.0 - f) * paint / PI;
}

// Each level of the surroundings is blurred by a wider lobe, from a mirror's at 0 to paint's at 5.
float level_for(float alpha) {
    return 5.0 * sqrt(sqrt(alpha));
}

// `mirrored` is the blurred light along the reflection, and `around` the light about the normal.
// The table says how much the mirrors reflect in all: a share of f0, and a share besides.
vec3 from_surroundings(vec3 mirrored, vec3 around, vec2 table, vec3 f0, vec3 paint) {
    vec3 share = f0 * table.x + table.y;
    return share * mirrored + (1.0 - share) * paint * around;
}
