# What is said about a reader's files. A `cause.` key belongs to a `Diagnostic` of `src/formats`.
opening: Opening the file…
opening.stopped: Opening the file was stopped.
saving: Writing the file…
saving.stopped: Writing the file was stopped.
cancel: Cancel
refused: "{file} was not opened: {why}."
refused.all: "Nothing was opened: {why}."
noted: "{file} is open, but note: {notes}."
unsaved: "The file was not written: {why}."
saved_without: "Before you use this file, note: {notes}."
save_anyway: Save
find: Choose {name}…
several: There are {count} files that this lesson can open.
which: The file to open
open: Open
no_files: The lesson {id} does not open files.
no_format: The lesson {id} cannot export “{format}”. It has {formats}.
too_tall: "A figure of this shape can be at most {most} px wide."
not_light: "“{format}” has no light ground. Only figure-png and figure-svg have one."
boolean: "true or false"
at: at {place}
located: "{where}, {text}"
comma: ", "
semicolon: "; "
more: and {count} more

cause.argument: loadFiles takes a list of Files, or of objects with a path and a Uint8Array as data
cause.nothing_to_open: there is no file here of a kind that this lesson opens, which is {wanted}
cause.unreadable: the browser could not read it ({0})
cause.crashed: the reader ran out of memory or hit a bug ({0})
cause.empty: the file is empty
cause.not_text: this is not a text file
cause.cut_short: the file ends too soon
cause.inflates: the data unpacks to more than the {0} bytes that are declared
cause.companion.missing: it needs the file “{0}”, which is missing
cause.companion.ambiguous: it needs the file “{0}”, which could be {1} or {2}
cause.src.origin: src takes only a path on this page's own site
cause.src.failed: it could not be downloaded ({0})
cause.limit.file: the file is larger than the limit of {0} MB
cause.limit.drop: the files together are larger than the limit of {0} MB, unpacked
cause.limit.files: there are more files than the limit of {0}
cause.limit.image: the picture is {0} × {1} px, and the limit is {2} px a side
cause.zip.cut_short: this is not a zip file, or it is cut short
cause.zip.damaged: the zip file is damaged or encrypted
cause.zip.checksum: its checksum is wrong, so the zip file is damaged or encrypted
cause.zip.method: it is compressed with {0}, and only Deflate is supported
