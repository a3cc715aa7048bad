# The shader debugger's words. A {name} is filled in.
debug.title: Shader debugger
debug.history: History
debug.noFragment: Draw {draw} has no fragment at pixel {x}, {y}.
debug.agrees: The GPU gives the same.
debug.differs: >-
  The GPU gives {color} instead. It rounds in its own way, which shows at sharp edges, in mip levels and in
  undefined results.
debug.gpuDiscards: The GPU discards it instead, so it must lie at the very edge of a test.
debug.discards: Discarded.
debug.notWritten: A test then stopped this fragment, so its colour was not written.
debug.cut: The run is too long to record in full, so it is shown only up to its last recorded step.
debug.stage: Shader
debug.fragment: Fragment
debug.vertex: Vertex {id}
debug.back: Back
debug.in: Step in
debug.over: Step over
debug.problem: First problem
debug.noProblem: This run has no NaN and no undefined result.
debug.steps: Step through the run
debug.step: Step {step} of {count}
debug.code: The shader with its values. Down steps over, Right steps in, and Up or Left steps back.
debug.rounds: "Rounds: {count}"
debug.round: Round {round}
debug.calls: Calls {name}
debug.loopEnd: The loop ends.
debug.nan: This value is not a number (NaN), and neither is anything computed from it.
debug.draw: Show as a picture
debug.undraw: Hide the picture
debug.range: "`{name}` over this draw:"
debug.rangeOf: "{low} to {high}"
debug.rangeNone: No fragment on show reaches this line.
debug.rangeNan: Pink is NaN or infinite.
debug.blended: "It is blended from the vertices, by this pixel's weights:"
debug.flat: "It is `flat`, so the last vertex alone gives it:"
debug.texels: "`{label}`, {width} × {height}, {filters}. These texels are blended:"
debug.texel: "{x}, {y}"
debug.texelLevel: "{x}, {y} of level {level}"
debug.texelHistory: Why this texel?
debug.earlier: "It reads from earlier passes:"
debug.depthOnly: This target has no colour, so the shader has nothing to give. The GPU stores the depth by itself.
face.0: "+x"
face.1: "−x"
face.2: "+y"
face.3: "−y"
face.4: "+z"
face.5: "−z"
