// PyScript's `interpreter` setting names this module in place of Pyodide's.
// PyScript has no way to pass options to Pyodide, so python.js adds them here.
// This module is needed because the snapshot is such an option, and it saves most of the time that
// a return visit takes to start.
import createPyodideModule from "./pyodide.asm.mjs.js";
import { loadPyodide as load } from "./pyodide.mjs.js";
export { version } from "./pyodide.mjs.js";
export const loadPyodide = (options) => golfLoadPython(load, { ...options, createPyodideModule });
