// Rewrites stylesheets with Lightning CSS. styles.py sends the job as JSON on standard input.
import { json } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";

// Optimising the library's WebAssembly would take far longer than the job.
setFlagsFromString("--liftoff-only");

const { library, sheets, targets } = await json(process.stdin);
const { transform } = await import(library);
const lowered = {};
for (const [filename, source] of Object.entries(sheets)) {
  try {
    const { code } = transform({ filename, code: Buffer.from(source), targets, minify: true });
    lowered[filename] = Buffer.from(code).toString();
  } catch (error) {
    console.error(`web/static/${filename}, line ${error.loc?.line}: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(JSON.stringify(lowered));
