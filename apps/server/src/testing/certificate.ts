import { execFileSync } from "node:child_process";
import { join } from "node:path";

export type Certificate = Readonly<Record<"cert" | "key", string>>;

/** Writes a self-signed certificate for `localhost`, and its key, into the folder. */
export function makeCertificate(folder: string): Certificate {
  const files = { cert: join(folder, "server.crt"), key: join(folder, "server.key") };
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", [...request.split(" "), "-out", files.cert, "-keyout", files.key], {
    stdio: "ignore",
  });
  return files;
}
