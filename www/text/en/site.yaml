# The front page's words.
site.tagline: Game graphics, one frame at a time
site.intro: >-
  Interactive lessons on the classic techniques of 2D and 3D games. Stop any frame, drag what is in
  it, switch on the classic bug, and write your own version, checked at once.
site.search: Search the lessons
site.noMatch: No lesson matches “{query}”.
site.lessons: All lessons
site.previous: ← Previous
site.next: Next →
site.theme: Switch between light and dark
site.otherLanguage: 中文
site.chapter: Chapter {number}
site.footer: Rust, WebAssembly and WebGL2. Free to use and embed under the MIT licence. Formulas are set in STIX Two Math, under the SIL Open Font License.
site.courseFooter: Made with framelab, which is free under the MIT licence. Formulas are set in STIX Two Math, under the SIL Open Font License.
site.noScript: The lessons need JavaScript. Switch it on for this site and reload.
site.noElement: framelab.js did not load. Check the connection and reload the page.

site.paths: Choose a path
site.yourWork: Your work
site.start: Start →
site.continue: Continue →
site.again: Read again →
site.count: "{count} lessons"
site.tally: "{done} of {count} finished"
site.onPath: "{title}: {number} of {count}"
site.finished: Finished
site.sectionsRead: "{read} of {of} sections read"
site.passed: "{done} of {count} exercises passed"
site.total: You have finished {done} of the {count} lessons.
site.forget: Start again
site.forgotten: What you had read is forgotten. Your own work is kept.
site.undo: Undo
site.handIn: Hand in your answers, or move them to another computer

path.game: Make a 2D game
path.game.about: Go from a grid of tiles, by way of sprites and collisions, to two games that you can play.
path.solid: 3D from zero
path.solid.about: Learn the little maths that 3D needs, draw one triangle, and go on to a lit and textured scene.
path.world: Worlds and effects
path.world.about: Once you know the basics of 3D, build land, sky and trees, and add reflections, ink and sparks.
path.light: Modern rendering
path.light.about: Treat light as an amount, and go on to shadows, real materials, bloom and hundreds of lamps.
path.motion: Shapes that move
path.motion.about: Turn things, draw smooth curves and surfaces, and bring a character to life.
path.rays: Your own ray tracer
path.rays.about: Begin with noise and distances, and end with a path tracer that you have written yourself.

chapter.games: 2D games
chapter.games.about: Maps, sprites, blending and collisions, and two whole games made of them.
chapter.maths: Maths
chapter.maths.about: Vectors, matrices and rotations, with the numbers live.
chapter.pipeline: The pipeline
chapter.pipeline.about: From a vertex in a buffer to a lit, textured, blended pixel.
chapter.scenes: Scenes
chapter.scenes.about: Woods, mountains, skies and mirrors from a few triangles.
chapter.fragments: Fragment tests
chapter.fragments.about: Four ways to decide that a pixel is not to be drawn.
chapter.light: Light and materials
chapter.light.about: Light as an amount, where it comes from, and what surfaces do with it.
chapter.shapes: Shapes and motion
chapter.shapes.about: Smooth shapes from a few points, characters that move, and patterns from chance.
chapter.rays: Rays
chapter.rays.about: Pictures made by following a ray from each pixel.
chapter.physics: Physics
chapter.physics.about: Things that fly, bounce and stretch.
chapter.own: Your own
chapter.own.about: A blank page, for a shader that no lesson has.
