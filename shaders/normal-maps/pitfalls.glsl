// The mistake `flip_green`, in place of `from_texel`: the map is read as one made for Direct3D,
// whose green points down the picture.
vec3 from_texel_upside_down(vec3 texel) {
    return (2.0 * texel - 1.0) * vec3(1.0, -1.0, 1.0);
}

// The mistake `read_as_srgb`, in place of `from_texel`: the map is decoded as if it were a colour,
// so the 0.5 that should mean "no lean" becomes 0.22.
vec3 from_texel_as_color(vec3 texel) {
    return 2.0 * pow(max(texel, 0.0), vec3(2.2)) - 1.0;
}

// The mistake `skip_frame`, in place of `to_world`: the map's normal is used as it is, which is
// right only for a wall that happens to face +z.
vec3 without_the_frame(mat3 frame, vec3 n) {
    return normalized(n);
}
