import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

/** The page may fetch only its own files, so a picture or a board has nowhere to go. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "connect-src 'self'",
  "worker-src blob:",
  "img-src blob: data:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

const policy: Plugin = {
  name: "content-security-policy",
  // The development server injects styles and opens a socket.
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  ],
};

const pages = fileURLToPath(new URL("../report/src", import.meta.url));

export default defineConfig({
  // So that the site works under any path.
  base: "./",
  plugins: [policy],
  resolve: { alias: { "@pages": pages } },
  server: { fs: { allow: [".", pages] } },
});
