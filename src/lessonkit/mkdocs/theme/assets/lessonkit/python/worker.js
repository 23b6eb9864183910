// Python, off the page's thread. thread.js is the other end.
import { run, start } from "./interpreter.js";

const post = postMessage.bind(self); // which Python is not left
const tell = (kind, content) => post({ kind, content });

addEventListener("message", async ({ data: { action, given } }) => {
  try {
    tell("done", await { start, run }[action](given, tell));
  } catch (error) {
    tell("failed", String(error));
  }
});
