// Parses .po files. languages.py sends the job as JSON on standard input.
import { json } from "node:stream/consumers";

const { library, texts } = await json(process.stdin);
const { default: PO } = await import(library);
const parsed = Object.entries(texts).map(([code, text]) => [code, PO.parse(text)]);
console.log(JSON.stringify(Object.fromEntries(parsed)));
