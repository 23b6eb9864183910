// Starts Python and runs requests on it: in the page's worker, and under Node when a build proves the page.

const LIBRARY = "/library";

/** The files of library.bin, which recipe/pack.py describes. */
async function unpack({ body }) {
  const bytes = new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files = {};
  for (const [path, size] of Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, start))))) {
    files[path] = bytes.subarray(start, start + size);
    start += size;
  }
  return files;
}

function writeFiles(FS, folder, files, options) {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, options);
  }
}

/** `runtime` is the address of its folder, `modules` promises our own Python, and `download` gives a Response. */
export async function startPython(runtime, modules, download) {
  const library = Promise.all([download(`${runtime}library.bin`).then(unpack), modules]);
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs", "about.js"].map((name) => import(runtime + name));
  const [{ loadPyodide }, emscripten, about] = await Promise.all(scripts);
  const pyodide = await loadPyodide({
    indexURL: decodeURI(runtime.replace("file://", "")),
    createPyodideModule: emscripten.default,
    lockFileContents: about.default.lockFile,
    stdLibURL: runtime.startsWith("file:") ? "/dev/null" : "data:,", // it comes in library.bin
    env: { PYTHONPATH: LIBRARY },
    stdout() {},
    fsInit: async (FS) => writeFiles(FS, LIBRARY, Object.assign(...(await library)), { canOwn: true }),
  });
  const { Session } = pyodide.pyimport("lessonkit.browser.execute");
  let session;
  return {
    /** Clean names, and a working folder with these files. */
    open(files) {
      session?.close();
      session?.destroy();
      session = Session();
      writeFiles(pyodide.FS, pyodide.FS.cwd(), files);
    },
    run: (request, tell) => JSON.parse(session.run(JSON.stringify(request), tell)),
  };
}
