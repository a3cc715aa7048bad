// What students might write for the six exercises with fixed names. Each is an expression or a body.

const range = (first, last, result = "ivec2(max(first, 0), min(last, count - 1))") =>
  `float a = centre - screen / 2.0, b = centre + screen / 2.0; int first = ${first}, last = ${last}; return ${result};`;
const [FIRST, LAST] = ["int(floor(a / tile))", "int(ceil(b / tile)) - 1"];
const spring = (force) => `vec3 d = b - a; float len = length(d), k = stiffness; return ${force};`;
const VECTOR = "cross(q.xyz, r.xyz) + q.w * r.xyz + r.w * q.xyz";
const SCALAR = "q.w * r.w - dot(q.xyz, r.xyz)";

export const ANSWERS = {
  "fog/linear-fog": {
    signature: "float linear_fog(float d, float start, float end)",
    right: [
      "1.0 - clamp((d - start) / (end - start), 0.0, 1.0)",
      "(end - clamp(d, start, end)) * (1.0 / (end - start))",
      "clamp((end - d) / max(end - start, 1e-4), 0.0, 1.0)",
      "clamp((end - d) / (end - start + 1e-6), 0.0, 1.0)",
      "float k = 1.0 / (start - end); return clamp(d * k - end * k, 0.0, 1.0);",
      "0.5 + 0.5 * (abs(d - end) - abs(d - start)) / (end - start)",
      "mix(1.0, (end - d) / (end - start), step(start, d)) * step(d, end)",
    ],
    wrong: [
      "clamp((end - d) / end, 0.0, 1.0)",
      "clamp(abs(end - d) / (end - start), 0.0, 1.0)",
      "clamp((end - d) / (end - start + 1.0), 0.0, 1.0)",
      "clamp((end - d) / max(end - start, 1.0), 0.0, 1.0)",
      "clamp((end - d) / (end - start), 0.001, 1.0)",
      "clamp((end - d) / (end - start), 0.0, 0.999)",
      "clamp((450.0 - d) / 100.0, 0.0, 1.0)",
      "clamp((end - floor(d)) / (end - start), 0.0, 1.0)",
      "d < start ? 1.0 : d > start && d < end ? (end - d) / (end - start) : 0.0",
      "if (d <= start) return 1.0; if (d < end) return (end - d) / (end - start);",
    ],
  },
  "lighting/diffuse": {
    signature: "float diffuse(vec3 n, vec3 l)",
    right: [
      "clamp(dot(n, l), 0.0, 1.0)",
      "max(0.0, dot(normalize(n), normalized(l)))",
      "0.5 * (dot(n, l) + abs(dot(n, l)))",
      "max(1.0 - 0.5 * dot(n - l, n - l), 0.0)",
      "cos(min(acos(clamp(dot(n, l), -1.0, 1.0)), radians(90.0)))",
    ],
    wrong: [
      "abs(dot(n, l))",
      "max(dot(n, l), 0.001)",
      "clamp(dot(n, l), 0.0, 0.999)",
      "dot(n, l) > 0.01 ? dot(n, l) : 0.0",
      "dot(n, l) > -0.01 ? dot(n, l) : 0.0",
      "max(dot(n.xy, l.xy), 0.0)",
      "0.5 + 0.5 * dot(n, l)",
      "max(l.y, 0.0)",
      "max(pow(dot(n, l), 1.0), 0.0)",
      "dot(max(n * l, 0.0), vec3(1.0))",
    ],
  },
  "quaternions/product": {
    signature: "vec4 product(vec4 q, vec4 r)",
    right: [
      "mat4(q.w, q.z, -q.y, -q.x, -q.z, q.w, q.x, -q.y, q.y, -q.x, q.w, -q.z, q) * r",
      `vec4 p; p.xyz = ${VECTOR}; p.w = 2.0 * q.w * r.w - dot(q, r); return p;`,
      `vec4(q.w * r.xyz + r.w * q.xyz + q.yzx * r.zxy - q.zxy * r.yzx, ${SCALAR})`,
    ],
    wrong: [
      `vec4(cross(r.xyz, q.xyz) + q.w * r.xyz + r.w * q.xyz, ${SCALAR})`,
      `vec4(${VECTOR}, q.w * r.w - dot(q, r))`,
      `vec4(${VECTOR}, abs(${SCALAR}))`,
      `vec4(${VECTOR}, clamp(${SCALAR}, -1.0, 1.0))`,
      `vec4(${SCALAR}, ${VECTOR})`,
      `vec4 p = vec4(${VECTOR}, ${SCALAR}); return p.w < 0.0 ? -p : p;`,
      `vec4 p = vec4(${VECTOR}, ${SCALAR}); return p / max(length(p), 1e-9);`,
      `q.xyz = ${VECTOR}; q.w = ${SCALAR}; return q;`,
    ],
  },
  "scrolling-map/visible-range": {
    signature: "ivec2 visible_range(float centre, float screen, float tile, int count)",
    right: [
      range(FIRST, LAST, "clamp(ivec2(first, last), 0, count - 1)"),
      range("int(a / tile)", "int(ceil(b / tile) - 1.0)"),
      range("int(floor(a * (1.0 / tile)))", "int(ceil((a + screen) * (1.0 / tile))) - 1"),
      range(FIRST, "int(b / tile) - int(fract(b / tile) == 0.0)"),
      range(
        "int(round((a - mod(a, tile)) / tile))",
        "int(ceil(centre / tile + 0.5 * screen / tile)) - 1",
      ),
    ],
    wrong: [
      range(FIRST, "int(floor(b / tile))"),
      range(FIRST, "int(ceil(b / tile))"),
      range(FIRST, "int(floor(b / tile)) - 1"),
      range(FIRST, "int(floor((b - 1.0) / tile))"),
      range(FIRST, "first + int(ceil(screen / tile))"),
      range(FIRST, "first + int(ceil(screen / tile)) - 1"),
      range("int(ceil(a / tile)) - 1", LAST),
      range("int(round(a / tile))", LAST),
      range("int(a) / int(tile)", LAST),
      range(FIRST, LAST, "ivec2(abs(first), min(last, count - 1))"),
      range(FIRST, LAST, "ivec2(first, min(last, count - 1))"),
      range(FIRST, LAST, "ivec2(max(first, 0), last)"),
      range(FIRST, LAST, "clamp(ivec2(first, last), 0, count)"),
    ],
  },
  "isometric/to-screen": {
    signature: "vec2 to_screen(vec2 cell, vec2 tile)",
    right: [
      "mat2(tile, -tile.x, tile.y) * cell * 0.5",
      "float c = cos(radians(45.0)); return mat2(c, c, -c, c) * cell * tile / sqrt(2.0);",
    ],
    wrong: [
      "vec2(cell.y - cell.x, cell.x + cell.y) * tile / 2.0",
      "vec2(cell.x - cell.y, cell.x + cell.y) * vec2(16.0, 8.0)",
      "vec2(cell.x - cell.y, cell.x + cell.y) * floor(tile / 2.0)",
      "vec2(cell.x - cell.y, cell.x + cell.y) * vec2(tile.y, tile.y / 2.0)",
      "floor(vec2(cell.x - cell.y, cell.x + cell.y) * tile / 2.0)",
      "vec2(cell.x - cell.y, abs(cell.x + cell.y)) * tile / 2.0",
      "cell = floor(cell); return vec2(cell.x - cell.y, cell.x + cell.y) * tile / 2.0;",
    ],
  },
  "springs/spring-force": {
    signature: "vec3 spring_force(vec3 a, vec3 b, float rest, float stiffness)",
    right: [
      spring("k * (d - rest * normalize(d))"),
      spring("k * d - k * rest * d * inversesqrt(dot(d, d))"),
      spring("len < 1e-4 ? vec3(0.0) : k * (len - rest) * d / len"),
      spring("k * (len - rest) * d / (len + 1e-6)"),
    ],
    wrong: [
      spring("-k * (len - rest) * d / len"),
      spring("k * abs(len - rest) * d / len"),
      spring("k * max(len - rest, 0.0) * d / len"),
      spring("0.5 * k * (len - rest) * d / len"),
      spring("k * (len - rest) * d / max(len, 0.1)"),
      spring("k * (len - rest) * d / (len + 0.01)"),
      spring("k * (d - rest)"),
      spring("k * (len - rest) * sign(d)"),
      spring("clamp(k * (len - rest), -1000.0, 1000.0) * d / len"),
    ],
  },
};
