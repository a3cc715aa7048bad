#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "skinning/technique.glsl"
#include "skinning/pitfalls.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model;
uniform sampler2D u_joints;
uniform bool u_raw_weights;
uniform bool u_shows_weights;
uniform vec4 u_joint_colors[6];

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec4 a_joints;
layout(location = 5) in vec4 a_weights;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_color;
out vec2 v_uv;

void main() {
    vec4 weights = u_raw_weights ? as_painted(a_weights) : shares(a_weights);
    mat4 skin = skin_matrix(
        matrix_of(u_joints, a_joints.x), matrix_of(u_joints, a_joints.y),
        matrix_of(u_joints, a_joints.z), matrix_of(u_joints, a_joints.w), weights);
    vec3 skinned = (skin * vec4(a_position, 1.0)).xyz;
    v_position = (u_model * vec4(skinned, 1.0)).xyz;
    gl_Position = u_view_projection * vec4(v_position, 1.0);

    // A reader's model may be scaled so far down that its normals would vanish.
    float size = max(length(skin[0].xyz + skin[1].xyz + skin[2].xyz), 1e-18);
    v_normal = skinned_normal(mat3(skin) / size, a_normal);

    ivec4 hue = ivec4(a_joints) % 6;
    mat4 hues = mat4(
        u_joint_colors[hue.x], u_joint_colors[hue.y], u_joint_colors[hue.z], u_joint_colors[hue.w]);
    v_color = u_shows_weights ? (hues * weights).rgb : a_color;
    v_uv = a_uv;
}
