// Draws the program's triangles with WebGL, as src/render/mesh.h describes.

import { picture, replacePicture, sizePicture } from './elements.js';
import { bytesAt, program, view } from './program.js';

const VERTEX_BYTES = 20;
const [BLEND_LIGHT, BLEND_INVERT] = [1, 2];

const VERTEX_SHADER = `#version 300 es
  uniform vec2 size;
  layout(location = 0) in vec2 point;
  layout(location = 1) in vec4 tint;
  layout(location = 2) in vec2 texel;
  out vec4 color;
  out vec2 place;
  void main() {
    gl_Position = vec4((2.0 * point / size - 1.0) * vec2(1, -1), 0, 1);
    color = tint;
    place = texel;
  }`;

const FRAGMENT_SHADER = `#version 300 es
  precision highp float;
  uniform sampler2D atlas;
  in vec4 color;
  in vec2 place;
  out vec4 result;
  void main() { result = color * texture(atlas, place).r; }`;

/** @param {WebGL2RenderingContext} gl */
function link(gl) {
  const shaders = gl.createProgram();
  /** @type {[number, string][]} */
  const sources = [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ];
  for (const [kind, source] of sources) {
    const shader = gl.createShader(kind);
    if (!shader) return null; // the context has been lost again
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(shaders, shader);
  }
  gl.linkProgram(shaders);
  gl.useProgram(shaders);
  return gl.getUniformLocation(shaders, 'size');
}

/** @param {WebGL2RenderingContext} gl */
function setUp(gl) {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  gl.enable(gl.BLEND);
  gl.enable(gl.SCISSOR_TEST);
  gl.clearColor(0, 0, 0, 1);
  return { sizeUniform: link(gl), atlasSize: 0 };
}

// An emulated GPU is slower than the program's own painter.
const context = picture.getContext('webgl2', {
  alpha: false,
  antialias: false,
  depth: false,
  failIfMajorPerformanceCaveat: true,
});

export let hasGpu = context !== null;

// Without a GPU, the program calls none of these.
const gl = /** @type {WebGL2RenderingContext} */ (context);
let state = hasGpu ? setUp(gl) : { sizeUniform: null, atlasSize: 0 };

// A lost context may never come back, so the painter takes over until it does. That needs another
// canvas, since each keeps its first kind of context.
const gpuCanvas = picture;
gpuCanvas.addEventListener('webglcontextlost', (event) => {
  event.preventDefault(); // asks for it back
  hasGpu = false;
  replacePicture(/** @type {HTMLCanvasElement} */ (gpuCanvas.cloneNode()));
  program?.on_picture_lost();
});
gpuCanvas.addEventListener('webglcontextrestored', () => {
  hasGpu = true;
  replacePicture(gpuCanvas);
  state = setUp(gl);
  program?.on_picture_lost();
});

/** @type {Record<string, (...values: number[]) => void>} */
export const gpu = {
  gpu_atlas(coverage, size, first, end) {
    if (state.atlasSize !== size) {
      state.atlasSize = size;
      const all = bytesAt(coverage, size * size);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, size, size, 0, gl.RED, gl.UNSIGNED_BYTE, all);
    } else if (end > first) {
      const rows = bytesAt(coverage + first * size, (end - first) * size);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        first,
        size,
        end - first,
        gl.RED,
        gl.UNSIGNED_BYTE,
        rows,
      );
    }
  },
  gpu_begin(width, height, vertices, vertexCount, indices, indexCount) {
    sizePicture(width, height);
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.uniform2f(state.sizeUniform, width, height);
    gl.bufferData(gl.ARRAY_BUFFER, bytesAt(vertices, vertexCount * VERTEX_BYTES), gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, view(Uint32Array, indices, indexCount), gl.STREAM_DRAW);
  },
  gpu_draw(batch) {
    const fields = view(Int32Array, batch, 9);
    const [left, top, width, height, firstVertex, , firstIndex, count, blend] = fields;
    gl.blendEquation(blend === BLEND_LIGHT ? gl.MAX : gl.FUNC_ADD);
    gl.blendFunc(blend === BLEND_INVERT ? gl.ONE_MINUS_DST_COLOR : gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    const start = firstVertex * VERTEX_BYTES;
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, start);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, start + 8);
    gl.vertexAttribPointer(2, 2, gl.FLOAT, false, VERTEX_BYTES, start + 12);
    gl.scissor(left, picture.height - top - height, width, height);
    gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 4 * firstIndex);
  },
};
