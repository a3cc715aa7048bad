// The mistake `scaled_normals`, in place of `unit_normal`: the normal keeps whatever length the
// matrix gave it, so a larger model is a brighter one.
vec3 raw_normal(vec3 normal) {
    return normal;
}

// The mistake `lit_alpha`, in place of `lit_color`: the light scales all four channels, so whatever
// is in shade turns to glass.
vec4 lit_color_and_alpha(vec4 paint, vec3 terms) {
    return paint * (terms.x + terms.y) + terms.z;
}
