# What is said about a reader's pictures.
cause.picture.unknown: this is not a PNG, JPEG, BMP, WebP, GIF, AVIF, SVG, TGA, TIFF or Aseprite picture
cause.picture.cut_short: the picture is cut short, as the file ends too soon, at byte {0}
cause.picture.no_pixels: the picture is {0} × {1} px, so it has no pixels
cause.picture.too_little: the pixels unpack to only {0} of the {1} bytes that are declared
cause.picture.undecoded: the browser could not decode the picture, so it is damaged or of a rare kind
cause.picture.reduced: the picture is {0} × {1} px, more than one texture of this device can hold, so it is reduced to {2} × {3} px
cause.picture.heavy: the picture is {0} × {1} px, so it is reduced to {2} × {3} px to fit in memory
cause.picture.damaged: the {0} file is damaged, so its pixels cannot be unpacked; save or download it again
cause.picture.first_frame: only the first of its {0} frames is used
cause.picture.unused_alpha: its alpha is 0 everywhere, so it is shown as opaque
cause.picture.png.header: the PNG is damaged, as its header is missing or makes no sense; save or download it again
cause.picture.png.checksum: the PNG is damaged, as the checksum of this part does not match its bytes; save or download it again
cause.picture.png.palette: the PNG is damaged, as its palette is missing; save or download it again
cause.picture.png.pixels: the PNG is damaged, as its pixels cannot be unpacked; save or download it again
cause.picture.png.skipped: this part of the PNG has a wrong checksum, so it is skipped
cause.picture.png.surplus: spare bytes after the last row are ignored
cause.picture.png.no_end: the end of the PNG is missing, but its pixels are all there
cause.picture.svg: the browser could not draw the SVG, so it is not well formed, or this page's Content Security Policy allows no pictures from “data:” addresses
cause.picture.svg.size: an SVG gives no usable size in pixels, so it is drawn at {0} × {1} px
cause.picture.svg.links: the pictures that an SVG links to, and does not embed, are left out
cause.picture.tiff.compression: the TIFF is compressed with {0}; save it with Deflate, LZW, PackBits or no compression
cause.picture.tiff.colours: the TIFF has a rare kind of sample; save it as grey or RGB, in 8, 16 or 32 bits
cause.picture.tiff.limit: the TIFF unpacks to more than the limit of {0} MB
cause.picture.tiff.bands: it has {0} bands, and those after its grey or its colour are ignored
cause.picture.tiff.pages: only its first page is used
cause.picture.tiff.range: its samples are shown from {0} as black to {1} as white
cause.picture.aseprite.chunk: some of its tags, slices or tilesets are damaged, and are skipped
cause.picture.aseprite.cel: cels whose pixels are not in the file, such as those of an external tileset, are left out
cause.picture.aseprite.blend: “{0}” is blended a layer at a time in the normal way, so it may look different from Aseprite
cause.panorama.unknown: this is not a Radiance picture, which begins with “#?RADIANCE”
cause.panorama.unsupported: only a Radiance picture in RGBE, with its rows from the top down, can be read
cause.panorama.damaged: the Radiance picture is damaged
cause.panorama.shape: a panorama is twice as wide as it is high, so this one of {0} × {1} is stretched round the scene
