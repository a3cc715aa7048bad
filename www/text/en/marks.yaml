# The hand-in file, and what a learning platform has been told.
handIn.about: >-
  One file holds your answers to the exercises of every lesson. Give it to your instructor, or open
  it on another computer to go on there.
handIn.name: Your name
handIn.save: Save my answers
handIn.open: Open a saved file…
handIn.count: "Exercises answered: {count}. Passed: {passed}."
handIn.none: You have not answered an exercise here yet.
handIn.needsName: Type your name first, so that your instructor knows whose answers these are.
handIn.saved: Saved as {file}.
handIn.opened: "{file} has been added to your work here. Where the two differed, both drafts are kept."
handIn.refused: "{file} was not opened. {why}"
handIn.skipped: "These were left out, since this release cannot place them: {names}."
handIn.notKept: This browser is not keeping them, so hold on to the file.
handIn.empty: The file is empty.
handIn.other: It is not a file of answers from framelab.
handIn.damaged: The file is damaged or cut short ({cause}).
handIn.tooLarge: It is larger than {most} MB, which no file of answers is.
handIn.newer: It is of version {version}, which needs a newer framelab.
handIn.lacks: It is not a file of answers from framelab, or its “{field}” is damaged.
handIn.otherCourse: It is for the course “{its}”, and this is “{course}”.

platform.score: "Your course has your score: {score} out of 100."
platform.tooLong: Some of your code is too long for it to keep, and stays only in this browser.
platform.refused: Your course did not take your score. Reload the page to send it again.
platform.unread: "Your work could not be sent to your course: {why}"
platform.notResumed: "The drafts that your course kept could not be brought back: {why}"
