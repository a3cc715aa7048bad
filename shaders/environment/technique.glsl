// A cube map is read with a direction. A shiny surface shows whatever lies in the direction that
// the line of sight leaves it by. All the vectors are in world space, and of length 1.

precision highp samplerCube;

// The incident ray runs from the eye to the surface.
vec3 incident(vec3 eye, vec3 position) {
    vec3 ray = position - eye;
    return ray * inversesqrt(max(dot(ray, ray), 1e-20));
}

// A mirror turns round the part of the ray that lies along the normal, and keeps the rest.
vec3 reflected(vec3 i, vec3 n) {
    return i - 2.0 * dot(n, i) * n;
}

// Snell's law. The part of the ray that lies along the surface is the sine of its angle, and
// shrinks by the index as the ray enters. The part along the normal then makes the length up to 1.
vec3 refracted(vec3 i, vec3 n, float index) {
    vec3 along = (i - dot(n, i) * n) / index;
    return along - n * sqrt(max(1.0 - dot(along, along), 0.0));
}

// Schlick's form of Fresnel's law: the share of the light that is reflected, and does not enter.
float fresnel(float cosine, float index) {
    float root = (index - 1.0) / (index + 1.0);
    float head_on = root * root;
    return head_on + (1.0 - head_on) * pow(max(1.0 - cosine, 0.0), 5.0);
}

vec4 look_up(samplerCube map, vec3 direction) {
    return textureLod(map, direction, 0.0);
}
