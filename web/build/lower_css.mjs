// Rewrites stylesheets with Lightning CSS. styles.py sends the job as JSON on standard input.
import { json } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";

// Optimising the library's WebAssembly would take far longer than the job.
setFlagsFromString("--liftoff-only");

const { library, sheets, targets } = await json(process.stdin);
const { transform } = await import(library);

// Returns a sheet's code and the files that it refers to. In the code, each is "golf-file-N".
function lower(filename, source) {
  const files = [];
  const Url = ({ url, loc }) =>
    /^(data:|#)/i.test(url) ? undefined : { url: `golf-file-${files.push(url) - 1}`, loc };
  const options = { filename, targets, minify: true, visitor: { Url } };
  try {
    const { code } = transform({ code: Buffer.from(source), ...options });
    return { code: Buffer.from(code).toString(), files };
  } catch (error) {
    return { error: `line ${error.loc?.line}: ${error.message}` };
  }
}

console.log(JSON.stringify(sheets.map(([filename, source]) => lower(filename, source))));
