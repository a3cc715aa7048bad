// Hooke's law: the force on the mass at `a` grows with the stretch, and acts against it. The other
// end of the spring is at `b`, which is not the same place.
vec3 spring_force(vec3 a, vec3 b, float rest, float stiffness) {
    float stretch = length(a - b) - rest;
    return normalize(a - b) * (-stiffness * stretch);
}
