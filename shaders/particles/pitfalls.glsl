// The mistake `shared_clock`, in place of `age`: the birth is forgotten, so every particle has the
// same age and they all leave at once.
float shared_age(float clock, float birth, float period) {
    float t = clock;
    return t < 0.0 ? t + period : t;
}
