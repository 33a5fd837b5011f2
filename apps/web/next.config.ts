import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants";

const DEVELOPMENT_SERVER = "http://127.0.0.1:3001";

const development: NextConfig = {
  agentRules: false,
  allowedDevOrigins: ["127.0.0.1"],
  // Socket.IO's path ends in a slash.
  skipTrailingSlashRedirect: true,
  rewrites: async () => [
    { source: "/api/:path*", destination: `${DEVELOPMENT_SERVER}/api/:path*` },
    { source: "/socket.io/:path*", destination: `${DEVELOPMENT_SERVER}/socket.io/` },
  ],
};

export default function config(phase: string): NextConfig {
  return {
    // `npm run typecheck` does this for every package alike.
    typescript: { ignoreBuildErrors: true },
    ...(phase === PHASE_DEVELOPMENT_SERVER ? development : { output: "export" }),
  };
}
