// The gpu engine. A particle is launched once and never touched again: the vertex shader works out
// where it is from its age alone.

// (time − birth) mod period, so that a particle is launched anew each period. The clock and the
// birth both lie within one period, so no division is needed.
float age(float clock, float birth, float period) {
    float t = clock - birth;
    return t < 0.0 ? t + period : t;
}

// It keeps the velocity of its launch, and falls as well.
vec3 place(vec3 start, vec3 velocity, float gravity, float t) {
    vec3 position = start + velocity * t;
    position.y -= 0.5 * gravity * (t * t);
    return position;
}
