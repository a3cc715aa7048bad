uniform vec3 u_eye;
uniform vec4 u_front_color;
uniform vec4 u_back_color;

// The normal of the side that is being looked at. The model's own normals play no part in culling.
vec3 visible_side(vec3 position) {
    vec3 normal = cross(dFdx(position), dFdy(position));
    return dot(normal, u_eye - position) < 0.0 ? -normal : normal;
}

vec4 paint(bool front, vec3 normal) {
    return vec4(light((front ? u_front_color : u_back_color).rgb, normal), 1.0);
}
