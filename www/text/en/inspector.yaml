# The inspector's words. A {name} is filled in.
title: Inspector
tab.pixel: Why this pixel?
tab.draws: Draws
tab.source: Source
tab.shaders: Edit shaders

pass: Pass
pass.title: "Pass {pass}: {name}"
pass.face: "{name}, face {face}"
face.0: "+x"
face.1: "−x"
face.2: "+y"
face.3: "−y"
face.4: "+z"
face.5: "−z"

buffer: Buffer to show
buffer.color: Colour
buffer.depth: Depth
buffer.stencil: Stencil
buffer.overdraw: Overdraw
legend.near: near
legend.far: far, by true distance
legend.cleared: nothing written
legend.stencil: "Values:"
legend.overdraw: "Fragments written:"
legend.more: and others, up to {most}

scrubber: Step through the draws
scrubber.at: "Up to draw {draw}: {label}"
scrubber.whole: The whole frame, {count} clears and draws. Slide left to step back.
draws.choose: >-
  Choose a draw to stop the frame there. A pink line goes round what it wrote, and a dashed line
  round what it covered but a test stopped.
details.state: State
details.uniforms: Uniforms
details.textures: Textures
details.calls: GL calls
state.off: "off"
state.picture: the picture
state.target: Draws to
state.clears: Clears
state.scissor: Scissor
state.stencil: Stencil test
state.depth: Depth test
state.depthWrites: "{func}, writing depth"
state.depthKeeps: "{func}, not writing depth"
state.blend: Blending
state.cull: Culling
state.culls: "{face}; the front is {winding}"
state.colorMask: Writes colour
state.shaders: Shaders

pixel.picker: Pixel picker. The arrow keys move it by one pixel, or by 16 with Shift.
pixel.how: Click the picture. The arrow keys then move by one pixel.
pixel.place: Pixel
pixel.away: ({distance} deep)
pixel.debug: Debug
pixel.elsewhere: "Clears of other parts of the picture: {count}"
pixel.goTo: Stop the frame after this draw
outcome.cleared: cleared
outcome.written: written
outcome.culled: culled
outcome.scissor: scissored
outcome.discarded: discarded
outcome.stencil: failed stencil
outcome.depth: failed depth

many: "{total} of its fragments fall here: {tally}."
fate.culled: "{count} culled"
fate.scissor: "{count} scissored"
fate.discarded: "{count} discarded"
fate.stencil: "{count} failed stencil"
fate.depth: "{count} failed depth"
fate.written: "{count} written"
clear: Sets {set}.
clear.color: the colour to {value}
clear.depth: the depth to {value}
clear.stencil: the stencil to {value}
clear.leftOver: It does not clear the stencil, which still holds {value}.
scissor: The pixel is outside the scissor box, {width} × {height} at ({x}, {y}) from the lower left.
culled.BACK: Only back faces cover the pixel, and they are culled. The front is {winding}.
culled.FRONT: Only front faces cover the pixel, and they are culled. The front is {winding}.
culled.FRONT_AND_BACK: Both front and back faces are culled.
winding.CCW: counter-clockwise
winding.CW: clockwise
discarded: The fragment shader ran discard, so nothing was written.
stencil.passed: "Stencil {func} passes: the reference is {ref}, the buffer holds {stored}, and {comparison}."
stencil.failed: "Stencil {func} fails: the reference is {ref}, the buffer holds {stored}, and {comparison} is false."
stencil.ALWAYS: The stencil test is ALWAYS, so it passes.
stencil.NEVER: The stencil test is NEVER, so it fails.
stencil.written: The stencil goes from {before} to {after}.
stencil.off: The stencil test is off.
depth.own: the fragment's
depth.nearest: the nearest one's
depth.passed: "Depth {func} passes: {whose} {depth} {relation} the buffer's {stored}."
depth.failed: "Depth {func} fails: {whose} {depth} is not {relation} the buffer's {stored}."
depth.ALWAYS: The depth test is ALWAYS, so it passes.
depth.NEVER: The depth test is NEVER, so it fails.
depth.written: It writes its depth, {value}.
depth.kept: It writes no depth.
depth.off: "The depth test is off, so nothing already drawn can hide it."
color.masked: Colour writes are off.
color.net: In all, the colour goes from {before} to {after}.
color.replaced: The colour becomes {after}.
color.blended: "Blended by {factors}: {sum} ≈ {after}."
color.clamped: "Blended by {factors}: {sum} ≈ {total}, which is clamped to 0–255: {after}."

source.file: File to read
shaders.file: Shader to edit
shaders.editor: Shader source
shaders.edited: "{path} (edited)"
shaders.reset: Reset
shaders.how: Type, and the picture follows. Edits are kept in this browser, and go into the link.
shaders.running: Compiled. Your edit is drawing.
shaders.unset: "Compiled, but this lesson never sets `{names}`, so that stays 0. In the sandbox, each uniform gets a control."
shaders.sandbox: Open the sandbox
shaders.failed: "{cause}. The last version that compiled is still drawing."
shaders.failed.first: "{cause}. The originals are drawing."
shaders.partly: "{cause}. Under these settings, that draw uses the originals."
shaders.suspended: "The graphics context was lost, so the originals are drawing. Type to run your edits again."
shaders.unused: "Compiled, but under these settings nothing is drawn with this file."
shaders.others: "This file is the original. Edits to other files are running."
shaders.mend: "Replace such characters"
shaders.own: "Back to my edits"
shaders.earlier: "Earlier versions…"
