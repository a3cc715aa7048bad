// The mistake `no_lift`, in place of `lifted`: rounding puts many points just under their surface,
// and the new ray then hits that very surface.
vec3 unlifted(vec3 point, vec3 normal, vec3 direction) {
    return point;
}

// The mistake `no_total_reflection`, in place of `reflectance`: where no ray can get through, most
// of the light is still handed to it, and is lost.
float partial_reflectance(float cosine, float eta) {
    float head_on = (1.0 - eta) / (1.0 + eta);
    float slant = 1.0 - cosine;
    return mix(head_on * head_on, 1.0, slant * slant * slant * slant * slant);
}
