# The interface's words. A {name} is filled in.
loading: Loading…
seeking: Running to the moment in the link…
cancel: Stop here
retry: Try again
reload: "Reload the page"
download.cancel: "Cancel"
dismiss: Dismiss
play: Play
pause: Pause
step: Step one tick
restart: Restart
fullScreen: Full screen
fullScreen.denied: The browser did not allow full screen here.
copyLink: Copy link
copyLink.done: Link copied.
copyLink.denied: The browser did not allow copying. Copy the link from here.
copyLink.field: Link to this state
share: Share or embed
controls: Controls
presets: Presets
pitfalls: Classic mistakes
pitfall.staged: "To show the mistake, these were changed. {settings}."
pitfall.idle: "“{pitfall}” does not show under these settings. It needs {settings}."
pitfall.show: "Show it"
pitfall.overrides: "Set by the mistake “{pitfall}”."
setting: "{label}: {value}"
switch.0: "off"
switch.1: "on"
semicolon: "; "
reset: "Reset the controls"
reset.done: "The controls have been reset."
reset.undo: "Back to my settings"
formulas: Live formulas
formulas.edited: "Edited shaders are running. The formulas and numbers here describe the originals."
pad: Game buttons
handle: "{name}. Drag it, or use the arrow keys."
exactly: "Exact value: {label}"
inFormula: "In the formula: {label}"
scrub: Drag sideways, or click and type
yaw: yaw
pitch: pitch
distance: distance
list.item: "{label}: item {number}"
list.add: Add an item
list.up: "Move up: {name}"
list.down: "Move down: {name}"
list.remove: "Remove: {name}"

openFile: Open a file of your own
file: Your own file
file.open: Open…
file.folder: Folder…
file.close: Back to the built-in one
file.drop: Drop to open
file.restored: "{file}, which you opened earlier, is showing."
file.restored.undo: "Show the original"
file.earlier: "Earlier files…"
file.save: "Save as:"
file.kind.level: Drop a Tiled map with its tilesets, a CSV grid, a folder or a zip.
file.kind.map: Drop a Tiled map with its tilesets, a folder or a zip.
file.kind.sheet: "Drop a sprite sheet with its JSON, .atlas or XML if it has one, an .aseprite file or an animated picture."
file.kind.heights: "Drop a height map: a picture, a TIFF or an .r16 file. 16 bits keep the most detail."
file.kind.model: Drop an OBJ or glTF model, with the files that it uses.
file.kind.panorama: Drop a Radiance .hdr panorama.
file.kind.lit_model: Drop a glTF or OBJ model, a Radiance .hdr panorama, or one and then the other.
file.kind.rigged_model: Drop a glTF model with its skin and animations, and the files that it uses.
file.kind.picture: "Drop a PNG, JPEG, WebP, AVIF, BMP, TGA or SVG picture."
export.tmx: TMX
export.tmj: JSON
export.csv: CSV
export.map-png: Picture
export.atlas-png: Atlas
export.height-png: 16-bit PNG
print.unloaded: "This lesson had not loaded, so this is its usual picture. Print again for the real one, or open"

work.restored: "Your own work, kept in this browser, is showing."
work.restored.undo: "Show the original"
work.aside: "This is the original. Your own changes to it are kept."
work.aside.undo: "Show my work"
work.versioned: "What you had made before is kept under “Earlier versions”."
work.earlier: "Earlier versions…"
work.merged: "Your changes from another tab or embed have been merged in."
work.damaged: "Your stored work here is damaged. It has been set aside, and the original is showing."
work.newer: "Some of your stored work here comes from a newer version of framelab. It has been left as it is."
unsaved.refused: "Not saved: this browser's storage is full or off."
unsaved.off: "Not saved: this page stores nothing."
unsaved.newer: "Not saved: a newer version's work is in the way."
unsaved.frame: "Not saved for long: this browser forgets an embedded page's work."
unsaved.download: "Download"

inspect: Inspect
view.depth: Depth buffer
view.stencil: Stencil buffer
view.overdraw: Overdraw
view.draw: Stopped after draw {draw}
view.reset: Back to the finished picture

edits.offer: This link carries edited shaders ({paths}). They have not been run.
edits.run: Run them
edits.read: "Read the code first"
edits.linked: "The link's edited shaders are running."
edits.aside: "The original shaders are running. Your own edits are kept."
edits.own: "Back to my edits"
edits.restored: "Your edits to this lesson's shaders, kept in this browser, are running."
edits.suspended: >-
  The graphics context was lost, and an edited shader can cause that. Your edits are kept, but the
  original shaders are drawing.
edits.resume: Run my edits again
edits.original: Use the originals
edits.broken: "The edited shaders do not compile, so the originals are drawing. {cause}"
edits.unreadable: "The link's shader edits cannot be read: they are cut short, too large or from a newer version."
edits.error: "{path}, line {line}: {message}"
edits.variant: "{message} (with {variant} defined)"
edits.partly: "The edited shaders do not compile under these settings, so part of the picture is drawn with the originals. {cause}"
edits.version: "#version must be the very first line, with no comment or blank line above it"
edits.stray.noBreak: "a no-break space ({code}) stands where GLSL needs an ordinary space"
edits.stray.space: "a special space ({code}) stands where GLSL needs an ordinary one"
edits.stray.invisible: "there is an invisible character ({code}), which GLSL does not allow"
edits.stray.alike: "“{character}” ({code}) only looks like “{meant}”, and GLSL does not allow it"
edits.stray.foreign: "GLSL allows “{character}” ({code}) only in a comment"
edits.unknownPath: There is no shader “{path}” in this lesson. It has {paths}.
edits.notText: A shader's source must be a string.
edits.tooLong: The edited shaders are larger than 256 KB together.

link.badValue: "{name} cannot be “{value}”: it takes {expected}."
link.unknownName: The lesson {lesson} has no parameter “{name}”.
link.noSection: "This lesson has no section “{name}”. It has {sections}."
link.noExercise: "This lesson has no exercise “{name}”. It has {exercises}."
link.tooLong: The link is longer than 256 KB, so its settings were left out.
link.noFile: A link cannot carry the local file {file}, so it shows the built-in one. To pass the file on, use “Download as one file” under Share.
link.noEdits: A link cannot carry your edits. To pass them on, use “Download as one file” under Share.
link.noTick: "A link cannot go past five minutes (tick 36,000), so it shows that moment and not this one. For this picture, save a PNG under Share."
link.noReplay: "Too much happened on the way here for a link to hold, so it shows another picture. For this one, save a PNG under Share."
link.badReplay: "The link's replay cannot be read: it is cut short or from a newer version. The picture may differ from the one that was sent."
link.noDraw: "The link stops after the draw “{name}”, which this view does not have. The whole frame is showing."
expected.float: a number from {min} to {max}
expected.int: a whole number from {min} to {max}
expected.bool: 1 or 0
expected.choice: one of {choices}
expected.some: "any of {choices}, separated by commas"
expected.color: a colour such as f7c208
expected.vector: "{count} numbers from {min} to {max}, separated by commas"
expected.camera: a yaw within ±360, a pitch from {low} to {high} and a distance from {min} to {max}
expected.text: at most {max} characters
expected.list: at most {max} items like {choices}, separated by commas, with numbers within ±360
refused.params: setParams takes an object of names and values.
refused.control: "“{label}” takes {expected}."
refused.value: "{name} needs a number, a boolean, a string or an array of those."

fault.webgl: >-
  This lesson needs WebGL2, and the browser did not provide it. Switch on graphics acceleration in
  the browser's settings, or use a current Chrome, Edge, Firefox or Safari.
fault.download: Could not download {path} ({cause}). Check the connection and try again.
fault.stalled: "Could not download {path}: the server has stopped sending it. Check the connection and try again."
fault.cancelled: "The download was cancelled."
fault.gone: "{path} is no longer on the server. The site has probably been updated, so reload the page."
fault.mismatch: "The lesson's files do not fit each other. The site has probably been updated, so reload the page."
fault.webPage: "The server sent a web page in place of {path}, such as a sign-in page. Sign in to the site or the network, then reload the page."
fault.damaged: "{path} arrived cut short or damaged. Try again."
fault.invalid: "{path} arrived cut short or damaged. Try again; if this goes on, the browser may be too old for it."
fault.memory: "The browser has no memory left for another lesson. Close other tabs and try again."
fault.otherOrigin: >-
  Could not download {path} ({cause}). From another site, or in a sandboxed frame, the server must
  send the header Access-Control-Allow-Origin.
fault.fromDisk: >-
  Browsers do not let a page on disk load {path}. Open framelab.html instead, or serve this folder
  over HTTP.
fault.compile: "The browser would not run the lesson's WebAssembly ({cause}). If the site has a Content Security Policy, its script-src needs 'wasm-unsafe-eval'."
fault.panic: This lesson hit a bug and has stopped. Other lessons are not affected. ({cause})
fault.lost: The browser keeps taking the graphics context away. Close other tabs and try again.
fault.closed: The lesson was closed.
fault.unknownLesson: There is no lesson “{id}”. The nearest are {nearest}.
fault.noLesson: No lesson was named. Try one of {nearest}.
handIn: Hand in your answers
