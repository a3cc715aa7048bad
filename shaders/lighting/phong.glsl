uniform vec3 u_eye;
uniform vec3 u_light;
uniform vec3 u_strengths; // ambient, diffuse and specular
uniform float u_shininess;
uniform bool u_scaled_normals;

// Unlike normalize(), this is defined for the zero vector.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

// The ambient, diffuse and specular terms at one point. Either shader stage can call it.
vec3 phong(vec3 position, vec3 normal) {
    vec3 N = u_scaled_normals ? normal : unit(normal);
    vec3 L = unit(u_light - position);
    vec3 V = unit(u_eye - position);
    vec3 R = unit(2.0 * dot(N, L) * N - L);

    float diffuse = max(dot(N, L), 0.0);
    // A surface that faces away from the light has no highlight, wherever R points.
    float specular = diffuse > 0.0 ? pow(max(dot(R, V), 0.0), u_shininess) : 0.0;
    return u_strengths * vec3(1.0, diffuse, specular);
}
