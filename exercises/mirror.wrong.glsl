// The mistake `half_turn`, in place of `mirror`: the world is turned upside down and not reflected,
// so left and right change places too.
vec3 turned_over(vec3 point) {
    return vec3(-point.x, -point.y, point.z);
}
