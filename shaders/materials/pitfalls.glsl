// The mistake `not_squared`, in place of `alpha_of`: every surface between the two ends is rougher
// than its maker meant it to be.
float alpha_as_it_is(float roughness) {
    return roughness;
}

// The mistake `painted_metal`, in place of `paint_of`: a metal keeps its paint, and looks like
// glossy plastic.
vec3 paint_on_everything(vec3 base, float metallic) {
    return base;
}
