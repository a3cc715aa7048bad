# The words around a lesson's text.
guide.sections: Sections
guide.step: "Section {number}: {title}"
guide.before: Read first
guide.after: Read next
guide.allControls: All controls
guide.fewControls: Only this section's
guide.toControls: Go to this section's controls
guide.copy: Copy
guide.copyRight: Copy the right one
guide.copied: Copied
guide.notCopied: Copying was refused, so it is selected
guide.right: right
guide.wrong: "the mistake “{name}”"
