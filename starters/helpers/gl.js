// Compiles a vertex shader and a fragment shader, and links them into a program.
export function createProgram(gl, vertexSource, fragmentSource) {
  const program = gl.createProgram();
  for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? vertexSource : fragmentSource);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw Error(gl.getProgramInfoLog(program));
  return program;
}

// Chooses a program, and gives its uniforms their values: matrices, vectors or floats.
export function useProgram(gl, program, uniforms) {
  gl.useProgram(program);
  for (const [name, value] of Object.entries(uniforms)) {
    const where = gl.getUniformLocation(program, name);
    if (value instanceof DOMMatrix) gl.uniformMatrix4fv(where, false, value.toFloat32Array());
    else if (Array.isArray(value)) gl[`uniform${value.length}fv`](where, value);
    else gl.uniform1f(where, value);
  }
}

// Sends vertices to the GPU. `sizes` says how many floats each attribute of a vertex has.
export function createMesh(gl, numbers, sizes) {
  const [layout, floats] = [gl.createVertexArray(), sizes.reduce((a, b) => a + b)];
  gl.bindVertexArray(layout);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(numbers), gl.STATIC_DRAW);
  for (let index = 0, offset = 0; index < sizes.length; offset += sizes[index++]) {
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(index, sizes[index], gl.FLOAT, false, 4 * floats, 4 * offset);
  }
  return { layout, count: numbers.length / floats };
}

export function drawMesh(gl, mesh) {
  gl.bindVertexArray(mesh.layout);
  gl.drawArrays(gl.TRIANGLES, 0, mesh.count);
}

// Sends a picture to the GPU, and leaves it bound. Its texels stay sharp squares.
export function createTexture(gl, image) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}

// Gives each sampler of the program in use its texture, by way of a numbered texture unit.
export function useTextures(gl, program, textures) {
  Object.entries(textures).forEach(([name, texture], unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
  });
}

export function clearScreen(gl, color) {
  gl.clearColor(...color, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}
