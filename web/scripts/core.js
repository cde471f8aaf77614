// Compiles core/ and vision/ to WebAssembly in src/generated, and first fetches what that needs.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const web = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program and returns its output, or else ends with `advice`.
 * @param {string[]} command
 * @param {string} advice
 * @param {Record<string, string>} [variables]
 * @returns {string}
 */
function run([program, ...args], advice, variables = {}) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: web,
    env: { ...process.env, ...variables },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout.trim();
  console.error(`\nerror: ${advice}`);
  process.exit(1);
}

const library = run(
  ["rustc", "--print", "target-libdir", "--target", TARGET],
  "The site needs Rust, and rustc did not run. Install it from https://rustup.rs.",
);
if (!existsSync(library)) {
  run(
    ["rustup", "target", "add", TARGET],
    `Rust's standard library for ${TARGET} is missing, and rustup could not add it. Install it the way you installed Rust; on conda-forge it is rust-std-${TARGET}.`,
  );
}

/** @type {{ target_directory: string, packages: { name: string, version: string }[] }} */
const metadata = JSON.parse(
  run(
    ["cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET],
    "Cargo could not read the workspace or fetch its crates. Its message is above.",
  ),
);

// The tool must have exactly the version of the crate, so it is kept beside the build.
const version = metadata.packages.find(({ name }) => name === "wasm-bindgen")?.version;
const tools = join(metadata.target_directory, `wasm-bindgen-${version}`);
if (!existsSync(join(tools, "bin"))) {
  console.error(`Building wasm-bindgen ${version}, once. This takes a minute or two.`);
  const install = ["cargo", "install", "--quiet", "--debug", "--locked", "--root", tools];
  run(
    [...install, "--bin", "wasm-bindgen", `wasm-bindgen-cli@${version}`],
    `The site needs wasm-bindgen-cli ${version}, and Cargo could not build it. Its message is above.`,
    { CARGO_PROFILE_DEV_DEBUG: "0" },
  );
}

for (const [name, crate] of Object.entries({ core: "slide-web", vision: "slide-web-vision" })) {
  run(
    ["cargo", "build", "--locked", "--package", crate, "--profile", "web", "--target", TARGET],
    "The WebAssembly did not compile. The compiler's message is above.",
  );
  const compiled = join(metadata.target_directory, TARGET, "web", `${crate.replaceAll("-", "_")}.wasm`);
  const output = ["--out-dir", "src/generated", "--out-name", name, "--remove-name-section"];
  run(
    [join(tools, "bin", "wasm-bindgen"), "--target", "web", "--omit-default-module-path", ...output, compiled],
    `wasm-bindgen failed. If it is damaged, delete ${tools} and it is built again.`,
  );
}
