// Writes compressed copies beside the exported files, so that the server never compresses.
// Browsers accept Brotli only over HTTPS and on localhost; a classroom needs the gzip.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

for (const file of readdirSync("out", { recursive: true, encoding: "utf8" })) {
  if (!/\.(html|js|css|svg|txt)$/.test(file)) continue;
  const content = readFileSync(`out/${file}`);
  writeFileSync(`out/${file}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(`out/${file}.br`, brotliCompressSync(content, brotli));
}
