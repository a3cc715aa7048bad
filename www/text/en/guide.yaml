# The words around a lesson's text.
guide.sections: Sections
guide.step: "Section {number}: {title}"
guide.present: Present
guide.present.about: Show the sections as slides, on the full screen
guide.before: Read first
guide.after: Read next
guide.takeHome: Take it home
guide.takeHome.about: >-
  This technique also comes as one short page of plain WebGL2 and JavaScript, which needs nothing
  else. Open it in a browser to run it, and in an editor to read and change it.
guide.takeHome.save: Download {file}
guide.allControls: All controls
guide.fewControls: Only this section's
guide.toControls: Go to this section's controls
guide.copy: Copy
guide.copyRight: Copy the right one
guide.copied: Copied
guide.notCopied: Copying was refused, so it is selected
guide.right: right
guide.wrong: "the mistake “{name}”"
paper.open: Print a handout
paper.about: It has each section with its figure, and the exercises with room to answer. None of your own answers are in it.
paper.choice.answers: With the answers, on a page of their own
paper.choice.light: Figures on a light ground, to save ink
paper.print: Print
paper.cancel: Cancel
paper.drawing: Drawing the figures…
paper.late: This figure was not ready. Use the lesson's own Print button.
paper.failed: "The figure could not be drawn. {cause}"
paper.own: The picture as it stood, with your own shader, file or words.
paper.figures: Figures
paper.figures.light: have a light ground, so a line that is white on the screen is dark here.
paper.live: With live figures at
paper.exercise: Exercise {number}
paper.kind.predict: predict
paper.kind.set: choose the settings
paper.kind.write: write the function
paper.kind.fix: find the bug
paper.answer: Answer
paper.why: Because
paper.range: "{min} to {max}"
paper.setting: "{name}: {value}"
paper.between: " · "
paper.on: "on"
paper.off: "off"
paper.terms: Glossary
paper.hints: Hints
paper.answers: "Answers: {title}"
