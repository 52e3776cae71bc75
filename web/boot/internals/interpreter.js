// PyScript passes Pyodide no options of ours, so it loads this, and runtime.js adds them.
import createPyodideModule from "./pyodide.asm.mjs.js";
import { loadPyodide as load } from "./pyodide.mjs.js";
export { version } from "./pyodide.mjs.js";
export const loadPyodide = (options) => golfLoadPython(load, { ...options, createPyodideModule });
