// Writes compressed copies beside the exported files, so that the server never compresses.
// Browsers accept Brotli only over HTTPS and on localhost; a classroom needs the gzip.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { minifySync } from "oxc-minify";

const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/**
 * This finds 1% more than the bundler's own pass.
 * @param {string} path
 */
function minifyAgain(path) {
  const { code, errors } = minifySync(path, readFileSync(path, "utf8"), {
    compress: { target: "es2022" },
  });
  if (errors.length > 0) throw new Error(`${path}: ${errors[0]?.message}`);
  writeFileSync(path, code);
}

for (const file of readdirSync("out", { recursive: true, encoding: "utf8" })) {
  if (!/\.(html|js|css|svg|txt)$/.test(file)) continue;
  if (file.endsWith(".js")) minifyAgain(`out/${file}`);
  const content = readFileSync(`out/${file}`);
  writeFileSync(`out/${file}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(`out/${file}.br`, brotliCompressSync(content, brotli));
}
