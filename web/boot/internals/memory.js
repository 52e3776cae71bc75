// Python's memory as a snapshot. Pyodide's own holds all 30 MB, of which half is in use.

const JS_MODULE = 1; // Its place in Pyodide's table of what Python holds.

// The static data comes first, then the stack, which holds nothing between calls, then the heap.
const staticSize = (module) => module._emscripten_stack_get_end();
const heapStart = (module) => module._emscripten_stack_get_base();

// Shown no memory, Pyodide writes only its header, which lists the JavaScript that Python holds.
function makeHeader(python) {
  const module = python._module;
  const whole = module.HEAP8;
  module.HEAP8 = new Int8Array();
  try {
    return python.makeMemorySnapshot();
  } finally {
    module.HEAP8 = whole;
  }
}

export function takeSnapshot(python) {
  const header = makeHeader(python);
  const module = python._module;
  // For the snapshot, Pyodide hid the browser behind a stand-in that its own methods refuse.
  module.__hiwire_set(JS_MODULE, window);
  const statics = module.HEAPU8.subarray(0, staticSize(module));
  return new Blob([header, statics, module.HEAPU8.subarray(heapStart(module), module._sbrk(0))]);
}

// Options for `loadPyodide`.
export function startingFrom(snapshot, createModule) {
  const headerSize = new Uint32Array(snapshot, 0, 2)[1];
  const bytes = new Uint8Array(snapshot);
  const memory = bytes.subarray(headerSize);
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    module.HEAPU8.set(memory.subarray(0, staticSize(module)));
    module.HEAPU8.set(memory.subarray(staticSize(module)), heapStart(module));
    return module;
  }
  return { _loadSnapshot: bytes.subarray(0, headerSize), createPyodideModule };
}
