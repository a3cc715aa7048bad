// The mistake `linear_fade`, in place of `fade`: the heights of two cells still meet, but their
// slopes do not, so every line of the lattice is a crease.
float straight_fade(float t) {
    return t;
}
