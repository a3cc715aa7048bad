# The words around a lesson's slides.
present.slide: slide
present.previous: Previous slide
present.next: Next slide
present.goTo: Go to a slide
present.text: Whole text
present.controls: All controls
present.question: Question
present.reveal: Show the answer
present.reset: Reset this slide
present.help: Keys
present.fullScreen: Full screen
present.leave: Leave the slides
present.unblank: Show the slide again
present.playing: The picture has the arrows. Page Down goes on.
present.answer: "Answer:"
present.on: "on"
present.off: "off"
present.kind.predict: Predict
present.kind.set: Set the controls
present.kind.write: Write the function
present.kind.fix: Find the bug
present.key.next: Next
present.key.previous: Previous
present.key.ends: First and last slide
present.key.blank: Black screen
present.key.fullScreen: Full screen
present.key.text: The whole text
present.key.controls: All controls and formulas
present.key.picture: The picture alone
present.key.question: This section's next question
present.key.mistake: The mistake, on or off
present.key.inspect: Inspect a pixel
present.key.play: Play or pause
present.key.reset: Reset this slide
present.key.escape: Close, or leave the slides
