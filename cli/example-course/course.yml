# A course for framelab. Each .md file below is a lesson, and a plain name is a built-in one.
version: 1
id: cg101 # Keeps this course's stored work apart. Choose yours before students begin.
title: Graphics 101
about: One week on light. Come to the lecture, play with the demo, and then hand in the homework.
chapters:
  - title: Light
    about: Why a flat screen can show a round, shiny thing.
    lessons: [lecture.md, rim-light.md, homework.md]
  - title: Further reading
    about: Not marked, but worth an evening.
    lessons: [lighting, toon]
