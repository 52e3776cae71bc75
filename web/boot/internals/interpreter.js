// PyScript's `interpreter` setting names this module in place of Pyodide's.
// PyScript has no way to pass options to Pyodide, so python.js adds them here.
// It stays because a snapshot is one of those options, and saves most of a return visit.
import createPyodideModule from "./pyodide.asm.mjs.js";
import { loadPyodide as load } from "./pyodide.mjs.js";
export { version } from "./pyodide.mjs.js";
export const loadPyodide = (options) => golfLoadPython(load, { ...options, createPyodideModule });
