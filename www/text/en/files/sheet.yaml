# What is said about sprite sheets.
cause.sheet.guess: its cells seem to be {0} × {1} px; if they are not, set the cell size
cause.sheet.guess_spaced: its cells seem to be {0} × {1} px, with a margin of {2} and a spacing of {3}; if they are not, set the cell size
cause.sheet.no_guess: no cells could be made out in it, so it is one frame until you set the cell size
cause.sheet.format: .{0} files are not read, so export the sheet as a picture with JSON, a libGDX atlas or Sparrow XML
cause.sheet.not_a_sheet: it has no list of “frames”, so it is not Aseprite's or TexturePacker's JSON
cause.sheet.no_frames: the list of frames is empty
cause.sheet.no_frame: there is no frame named “{0}”
cause.sheet.number: it is {0}, not a number from {1} to {2}
cause.sheet.outside: the frame reaches to ({0}, {1}), beyond the picture of {2} × {3} px
cause.sheet.direction: it is {0}, not forward, reverse, pingpong or pingpong_reverse
cause.sheet.embedded: the embedded picture is not valid Base64
cause.sheet.other_size: the picture should be {0} × {1} px but is {2} × {3} px, so the frames may be cut wrongly
cause.sheet.polygons: frames packed as polygons are drawn as rectangles, so parts of their neighbours may show
cause.sheet.animations: animations are read only as a table of frame names, so these are skipped
cause.sheet.slices: slices are skipped, unless exactly one has a pivot
cause.sheet.slice_pivot: the frames are lined up on this slice's pivot
cause.sheet.limit.frames: there are {0} frames, and the limit is {1}
cause.sheet.limit.steps: the animations together are longer than the limit of {0} frames
cause.sheet.limit.pictures: the sheet has {0} pictures, and the limit is {1}
cause.sheet.limit.joined: its pictures do not fit together within the limit of {0} px a side
cause.sheet.negative: the frame has a negative size
cause.sheet.flaws_skipped: the sheet is shown without these faulty values
cause.sheet.tag_short: the tag “{0}” runs from frame {1} to {2}, but the sheet has only {3} of those, so it plays them
cause.sheet.tag_empty: the tag “{0}” runs from frame {1} to {2}, and the sheet has none of those, so it is skipped
cause.sheet.other_picture: there is no “{0}”, so “{1}” is taken as its picture
cause.sheet.flipped: frames that are marked as flipped are shown as they lie in the picture
cause.sheet.frames_reduced: its frames are {0} × {1} px, so they are reduced to {2} × {3} px to fit in one texture
cause.sheet.frames_lost: only the first {0} of its {1} frames could be read, as the rest are damaged or cut off
cause.sheet.not_sparrow: it has no “SubTexture” elements, so it is not Sparrow's or Starling's XML
cause.sheet.sparrow.size: the frame has no width and height
cause.sheet.sparrow.number: its {0} is “{1}”, not a number of pixels
cause.sheet.atlas.bounds: the region “{0}” has neither “bounds” nor “xy” and “size”
cause.sheet.atlas.numbers: its {0} is “{1}”, and should be numbers, {2} in all
cause.sheet.atlas.rotate: it is rotated by “{0}”, not true, false, 90, 180 or 270
cause.sheet.limit.animation: it has {0} frames of {1} × {2} px, and at that size the limit is {3}
