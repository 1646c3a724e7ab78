// The page's one WebGL2 context. Browsers keep only a few and drop the oldest, which may be the game's own.

const VERTEX_SHADER = `#version 300 es
layout(location=3) in vec4 display;
layout(location=0) in vec2 position;
layout(location=1) in vec2 uv;
layout(location=2) in vec4 color;
out vec2 at;
out vec4 tint;
void main(){at=uv;tint=color;gl_Position=vec4(((position-display.xy)/display.zw-.5)*vec2(2,-2),0,1);}`;

/** Shapes alone get a shader with no texture, which a software renderer compiles and runs much faster. */
function fragmentShader(textured: boolean): string {
  return `#version 300 es
precision highp float;
uniform sampler2D image;
in vec4 tint;
out vec4 color;
${textured ? "in vec2 at;void main(){color=tint*texture(image,at);}" : "void main(){color=tint;}"}`;
}

/** The context, set up to draw ImDrawVert. A restored context is a new Device. */
export interface Device {
  readonly gl: WebGL2RenderingContext;
  readonly canvas: OffscreenCanvas | HTMLCanvasElement;
  /** `display` is the part of ImGui's plane that fills the canvas: x, y, width and height. */
  shade(textured: boolean, display: number[]): void;
}

/** Undefined until first asked for; null without WebGL2. */
let context: WebGL2RenderingContext | null | undefined;
let device: Device | undefined;
const users = new Set<() => void>();

function createContext(canvas: Device["canvas"]): WebGL2RenderingContext | null {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores it.
    if (context?.canvas === canvas) event.preventDefault();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    device = undefined;
    for (const redraw of users) redraw();
  });
  // Dear ImGui smooths its own edges.
  return canvas.getContext("webgl2", { antialias: false, depth: false }) as WebGL2RenderingContext | null;
}

function link(gl: WebGL2RenderingContext, textured: boolean): WebGLProgram {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, fragmentShader(textured)],
  ] as const) {
    const shader = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function setUp(gl: WebGL2RenderingContext): Device {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 20, 0);
  gl.vertexAttribPointer(1, 2, gl.FLOAT, false, 20, 8);
  gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, 20, 16);
  for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  const programs = new Map([[false, link(gl, false)]]);
  // The browser can compile while the view is still laying itself out.
  gl.flush();
  return {
    gl,
    canvas: gl.canvas,
    shade(textured, display) {
      const program = programs.get(textured) ?? link(gl, textured);
      programs.set(textured, program);
      // biome-ignore lint/correctness/useHookAtTopLevel: this is WebGL, not a React hook.
      gl.useProgram(program);
      // A constant attribute, since asking for the place of a uniform would wait for the compiler.
      gl.vertexAttrib4fv(3, display);
    },
  };
}

/** Makes the context, if this is its first use. */
export function hasWebGl(): boolean {
  // An offscreen canvas hands its picture over without a copy, but WebKitGTK gives WebGL only to one of the page.
  if (context === undefined)
    context = createContext(new OffscreenCanvas(1, 1)) ?? createContext(document.createElement("canvas"));
  return context !== null;
}

/** Null without WebGL2, and while the context is lost. */
export function currentDevice(): Device | null {
  if (!hasWebGl() || !context || context.isContextLost()) return null;
  device ??= setUp(context);
  return device;
}

/** Keeps the context until `signal` aborts. `redraw` is called when it comes back after a loss. */
export function shareContext(redraw: () => void, signal: AbortSignal): void {
  users.add(redraw);
  signal.addEventListener("abort", () => {
    users.delete(redraw);
    // One view often makes way for another in the same task.
    queueMicrotask(() => {
      if (users.size) return;
      const released = context;
      context = device = undefined;
      released?.getExtension("WEBGL_lose_context")?.loseContext();
    });
  });
}
