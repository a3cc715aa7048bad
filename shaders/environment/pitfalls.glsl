// The mistake `reversed_ray`, in place of `incident`: this is the arrow to the eye, which lighting
// uses. The reflection then points into the surface.
vec3 to_the_eye(vec3 eye, vec3 position) {
    vec3 ray = eye - position;
    return ray * inversesqrt(max(dot(ray, ray), 1e-20));
}

// The mistake `view_space`, in place of `look_up`: the direction is in the camera's own axes, so
// the reflection turns with the camera.
vec4 look_up_in_view_space(samplerCube map, vec3 direction, mat3 view) {
    return textureLod(map, view * direction, 0.0);
}
