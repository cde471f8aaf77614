import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The page may fetch only its own files, so a picture or a board has nowhere to go. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "connect-src 'self'",
  "worker-src 'self' blob:",
  "img-src 'self' blob: data:",
  "manifest-src 'self'",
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

// The icons are src/logo.svg with a margin, so that a phone may cut them to any shape.
const icon = (size: number, purpose = "any") => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

const app = VitePWA({
  injectRegister: false,
  manifest: {
    name: "slide, a sliding-puzzle solver",
    short_name: "slide",
    description: "Solve any sliding puzzle in the fewest moves, watch searches race, compare them, or play.",
    theme_color: "#35445c",
    background_color: "#f6f4ef",
    icons: [icon(192), icon(512), icon(512, "maskable")],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css}", "assets/core_bg-*.wasm"],
    // The reader of pictures is fetched only when it is first used.
    runtimeCaching: [
      {
        urlPattern: /\/vision_bg-[^/]*\.wasm$/,
        handler: "CacheFirst",
        options: { cacheName: "slide-vision", expiration: { maxEntries: 1 } },
      },
    ],
    maximumFileSizeToCacheInBytes: 8 << 20,
    // Screens differ only after the #, so any other path is another site's.
    navigateFallback: null,
    clientsClaim: true,
  },
});

const pages = fileURLToPath(new URL("../report/src", import.meta.url));

export default defineConfig({
  // So that the site works under any path.
  base: "./",
  plugins: [policy, app],
  resolve: { alias: { "@pages": pages } },
  server: { fs: { allow: [".", pages] } },
});
