// The point of the box's face across `axis` that wears the texel (u, v). Seen from inside, u runs
// to the right and v runs down, each from 0 to 1. The box runs from −1 to 1.
vec3 box_point(vec3 axis, vec3 up, float u, float v) {
    vec3 right = cross(axis, up);
    return axis + right * (2.0 * u - 1.0) + up * (1.0 - 2.0 * v);
}

// A unit vector, from degrees: `heading` from −z towards +x, and `tilt` above level.
vec3 direction(float heading, float tilt) {
    float h = radians(heading);
    float t = radians(tilt);
    return vec3(sin(h) * cos(t), sin(t), -cos(h) * cos(t));
}

// The sky's model matrix. It scales by `size`, and then puts the middle on the eye.
mat4 around_the_eye(vec3 eye, float size) {
    mat4 model = mat4(size);
    model[3] = vec4(eye, 1.0);
    return model;
}
