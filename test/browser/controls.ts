import { readFileSync } from "node:fs";

/** What a visitor does on the page that `site` has open. */
export function controlsOf(site) {
  const button = (name) => site.page.getByRole("button", { name, exact: true });
  const editor = () => site.page.getByLabel("Script", { exact: true });
  const status = (pattern) => site.page.getByRole("status").filter({ hasText: pattern }).waitFor();

  /** Replaces the open file's text. A paste, unlike keys, leaves brackets and indentation as they are given. */
  async function type(text) {
    await editor().press("ControlOrMeta+a");
    await editor().evaluate((target, text) => {
      const event = new ClipboardEvent("paste", {
        clipboardData: new DataTransfer(),
        bubbles: true,
        cancelable: true,
      });
      event.clipboardData.setData("text/plain", text);
      target.dispatchEvent(event);
    }, text);
  }

  async function start(text) {
    await type(text);
    await editor().press("Control+Enter");
  }

  return {
    button,
    status,
    type,
    start,
    textOf: (selector) => site.page.locator(selector).textContent(),
    /** The lines of the editor that are in view. */
    script: () => editor().innerText(),
    fileNames: () => site.page.locator("#files .name").allTextContents(),
    async run(text, end = /Finished/) {
      await start(text);
      await status(end);
    },
    async pick(title) {
      await site.page.locator("#run:enabled").waitFor();
      await site.page.getByLabel("Example").selectOption(title);
      await button(`Run ${title.endsWith(".m") ? title : "script.m"}`).waitFor();
    },
    async add(files) {
      await editor().waitFor();
      const chosen = Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(content),
      }));
      await site.page.locator("#chosen-files").setInputFiles(chosen);
      await button(`Remove ${chosen[0].name}`).waitFor();
    },
    async download(name, encoding = "utf8") {
      const [file] = await Promise.all([
        site.page.waitForEvent("download"),
        button(`Download ${name}`).first().click(),
      ]);
      return readFileSync(await file.path(), encoding);
    },
  };
}
