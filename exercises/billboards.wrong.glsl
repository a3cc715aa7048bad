// The mistake `leaning`, in place of `cylindrical_normal`: the eye's height is kept, so the trees
// lie down when it rises.
vec3 normal_towards_the_eye(vec3 foot, vec3 eye) {
    return normalize(eye - foot);
}
