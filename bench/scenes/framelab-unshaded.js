// As `framelab-redrawn`, with fragment shaders that do nothing. What is left is the cost of the
// triangles and of filling their samples, which no tuning of a shader can lower.

import create from "./framelab-redrawn.js";

const { shaderSource } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
  const outputs = [...source.matchAll(/\bout vec4 (o_\w+);/g)];
  const body = outputs.map(([, name]) => `${name} = vec4(0.5);`).join("");
  const emptied = `${source.replace("void main()", "void unused()")}\nvoid main() { ${body} }`;
  shaderSource.call(this, shader, outputs.length > 0 ? emptied : source);
};

export default create;
