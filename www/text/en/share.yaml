# The share dialog.
title: Share this lesson
close: Close
preview: What students see in an embed
ui: Layout
ui.usual: "As usual: the text in a link, not in an embed"
ui.controls: "Picture and controls"
ui.canvas: Picture alone
ui.full: With the lesson's text
ui.present: As slides
controls: Controls that students get
all: All
none: None
buttons: "The lesson's buttons"
link: Link
link.about: For a message or a slide.
iframe: Iframe
iframe.about: For the HTML editor of a course page.
element: Element
element.about: For a site of your own.
copy: Copy
copy.named: "Copy: {name}"
copied: Copied.
denied: The browser did not allow copying. The text is selected, so press Ctrl+C or ⌘C.
png: Save a PNG
svg: "Save an SVG"
width: "Width of the figure, in px"
width.refused: "The width must be a whole number of pixels, from 1 to {max}."
light: Light ground
file: Download as one file
file.progress: "Downloading the suite: {megabytes} MB so far…"
file.stopped: "The download was cancelled."
file.done: "{name} has gone to your downloads."
cancel: "Cancel"
file.about: The one file holds the whole suite, this state and any file that you opened. It works offline.
caution.local: These addresses work only on this computer. For students, put the suite on a web server and share from there, or download one file.
caution.src: The element looks for src on the site of the page that holds it, so the file must be there too.
