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
