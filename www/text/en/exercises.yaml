# The words around a lesson's exercises. A {name} is filled in, and `backticks` mark code.
name: "Exercise: {kind}"
kind.predict: predict
kind.set: set the controls
kind.write: write the function
kind.fix: find the bug
unknown: "This lesson has no exercise “{name}”. It has {exercises}."
start: Start
continue: Go on
review: Open again
check: Check
passed: That is right.
failed: Not quite.
unreadable: That cannot be checked yet.
standing.passed: Passed
hint: Hint {number}
hint.next: Hint {number} of {count}
solution: A solution
solution.show: Show a solution
predict.yours: Your answer
predict.answer: "The answer is:"
set.how: Use the lesson's controls, and then press Check.
set.toControls: Go to the controls
set.yours: Bring back my answer
set.item: "{name}: {value}"
set.on: "on"
set.off: "off"
set.apply: Set the controls to this
code.editor: Your function {name}. Control or Command with Enter checks it.
code.given: What your function may use
code.mend: Replace the signs that only look right
primer: New to GLSL?
primer.lesson: Learn it from zero
primer.back: ← Back to your exercise
primer.types: "GLSL is like C. Each variable has a type, and each statement ends in `;`, as in `float half_way = 0.5 * x;`. `if`, `for` and `return` are as usual."
primer.numbers: "`1` is an `int` and `1.0` is a `float`, and the two never mix. Convert with `float(i)` or `int(x)`."
primer.vectors: "`vec2`, `vec3` and `vec4` hold floats, and `ivec2` to `ivec4` hold ints. Make one with `vec2(1.0, 2.0)`. Arithmetic on them goes part by part."
primer.parts: "The parts are `v.x`, `v.y`, `v.z` and `v.w`, or `r`, `g`, `b` and `a` for a colour. `v.xy` is the first two."
primer.builtIns: "`abs`, `min`, `max`, `clamp`, `floor`, `round`, `sqrt`, `mix`, `dot` and `length` are built in, among others."
code.reset: Reset
code.undo: Undo the reset
code.earlier: Earlier drafts
code.passing: The one that passed
code.driving: Your function is drawing the picture.
code.drivingShader: Your function is drawing the picture. Any plots and numbers still come from the lesson's own.
code.drivingAll: Your functions {names} are drawing the picture together.
code.drivingInEdit: Your function is drawing the picture, with the rest of your edit of `{path}`.
code.displaced: The shaders have been edited since, so this function is not drawing the picture.
code.driveAgain: Draw with this function
code.waiting: The picture takes your function once it runs to its end.
code.aside: The picture has moved on. Click in the code to see your function again.
code.shown: The controls now have this call's values.
code.putBack: Put the controls back
code.tally: "{failed} of {cases} cases differ."
code.call: Call
code.expected: Expected
code.got: Yours gave
code.debug: Debug this call
code.file.answer: Your code
code.file.given: What it uses
code.gone: Your own edit of `{path}` has no `{name}` to replace, so the picture is unchanged.
code.refused: "The GPU refused your function, so the picture is unchanged: {cause}"
code.stopped: "Your function failed on line {line} while it drew the picture, and was taken out. {cause}"
code.slow: Your function is too slow to draw the picture, and was taken out.
code.lost: The browser reset the GPU, so your function was taken out of the picture. Look for a loop that may not end.
compare.yours: Yours
compare.target: Target
compare.difference: Difference
compare.enlarge: Show it large
compare.same: The two pictures are the same. Check tries other values too.
compare.differs: "{percent} % of the picture differs."
compare.failed: "The comparison could not be drawn: {cause}"
