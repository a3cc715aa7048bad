# What is said about a reader's height maps.
cause.heights.reduced: the height map is {0} × {1} px, so it is drawn reduced, with at most {2} vertices a side, but it is measured and saved at full size
cause.heights.alpha: the browser rounds the greys of translucent pixels and makes clear ones black, which it does not do to a PNG
cause.heights.coloured: the picture is not grey; if it is a map tile that packs heights into red, green and blue, set “Heights are stored as” (encoding) to Terrain-RGB or Terrarium
cause.heights.spread: its heights run from {0} to {1}, which are taken as black and white, with 65,536 steps between
cause.heights.gaps: "{0} of its pixels have no data, so they lie at the lowest height"
cause.heights.no_data: none of its pixels has a height
cause.heights.raw.bytes: it has no header, so it is taken as {0} × {1} heights of 8 bits
cause.heights.raw.little: it has no header, so it is taken as {0} × {1} heights of {2} bits, little-endian
cause.heights.raw.big: it has no header, so it is taken as {0} × {1} heights of {2} bits, big-endian
cause.heights.raw.size: it has no header, and its {0} bytes make no square of heights; if it is not square, put its size in its name, as in land_513x257.r16
