#include "clip-plane/technique.glsl"

// The mistake `model_space`, in place of `vertex_distance`: the vertex is tested as it was
// modelled, so the cut is carried round with the model.
float raw_vertex_distance(vec4 plane, mat4 model, vec3 vertex) {
    return plane_distance(plane, vertex);
}
