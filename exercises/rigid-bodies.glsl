// How far box a would have to move along each axis to get out of box b. Each is its centre and half
// of its size.
vec3 penetration(vec3 a_centre, vec3 a_half, vec3 b_centre, vec3 b_half) {
    return a_half + b_half - abs(a_centre - b_centre);
}

// The speed that is left to a box, up or down as before, once it has paid for being lifted. If it
// cannot pay, it stops.
float speed_after_lift(float speed, float lift, float gravity) {
    float left = sqrt(max(speed * speed - 2.0 * gravity * lift, 0.0));
    return speed < 0.0 ? -left : left;
}
