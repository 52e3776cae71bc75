// Bundles the boot script with Rollup. scripts.py sends the job as JSON on standard input.
import { json } from "node:stream/consumers";

const { library, input } = await json(process.stdin);
const { rollup } = await import(library);
try {
  const bundle = await rollup({
    input,
    onwarn: (warning) => {
      throw warning;
    },
  });
  const { output } = await bundle.generate({ format: "iife" });
  console.log(output[0].code);
} catch (error) {
  console.error(`${error.id ?? input}: ${error.message}`);
  process.exitCode = 1;
}
