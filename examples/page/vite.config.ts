import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let a host serve the folder under any path.
  base: "./",
  // The page's policy allows no `data:` addresses, so small files stay files.
  build: { assetsInlineLimit: 0 },
  preview: { host: "127.0.0.1" },
});
