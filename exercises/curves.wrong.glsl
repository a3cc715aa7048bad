// The mistake `whole_velocity`, in place of `handle_after`: the handle is put a whole velocity away,
// and not a third of one.
vec3 handle_at_velocity(vec3 before, vec3 point, vec3 after) {
    return point + (after - before) / 2.0;
}
