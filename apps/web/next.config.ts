import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants";

const DEVELOPMENT_SERVER = "http://127.0.0.1:3001";
const INTERCEPTION = { browser: "./substitutes/interception.ts" };

const development: NextConfig = {
  // Either would have `next dev` write a file of its own into the source.
  agentRules: false,
  experimental: { agentUpgrade: false },
  allowedDevOrigins: ["127.0.0.1"],
  // Socket.IO's path ends in a slash.
  skipTrailingSlashRedirect: true,
  rewrites: async () => [
    { source: "/api/:path*", destination: `${DEVELOPMENT_SERVER}/api/:path*` },
    { source: "/socket.io/:path*", destination: `${DEVELOPMENT_SERVER}/socket.io/` },
  ],
};

/** All but `output` is there to keep a match under 200 kB of script. The browser tests weigh it, and navigate. */
const production: NextConfig = {
  output: "export",
  experimental: {
    turbopackCjsTreeShaking: true,
    turbopackCjsScopeHoisting: true,
    turbopackMangleExportNames: true,
    // One script compresses better than several.
    turbopackChunking: {
      priorityRoutes: [/^\/m\//],
      priorityBoost: 10,
      minChunkSize: 100_000,
      maxMergeChunkSize: 300_000,
      maxChunkSize: 900_000,
    },
  },
  turbopack: {
    resolveAlias: {
      "../../../lib/constants": { browser: "./substitutes/constants.ts" },
      "./reducers/server-action-reducer": { browser: "./substitutes/unused.ts" },
      "../components/builtin/global-error": { browser: "./substitutes/LastResort.tsx" },
      "./builtin/global-error": { browser: "./substitutes/LastResort.tsx" },
      "./webtransport.js": { browser: "./substitutes/unused.ts" },
      "./transports/webtransport.js": { browser: "./substitutes/unused.ts" },
      "./binary.js": { browser: "./substitutes/unused.ts" },
      "./contrib/base64-arraybuffer.js": { browser: "./substitutes/unused.ts" },
      "next/dist/compiled/process": { browser: "./substitutes/process.ts" },
      "../../shared/lib/instant-messages": { browser: "./substitutes/unused.ts" },
      "../../../shared/lib/router/utils/interception-routes": INTERCEPTION,
      "../../../../shared/lib/router/utils/interception-routes": INTERCEPTION,
      "../build/polyfills/polyfill-module": { browser: "./substitutes/unused.ts" },
    },
  },
};

export default function config(phase: string): NextConfig {
  return {
    // `npm run typecheck` does this for every package alike.
    typescript: { ignoreBuildErrors: true },
    ...(phase === PHASE_DEVELOPMENT_SERVER ? development : production),
  };
}
