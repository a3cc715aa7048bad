# What is said about a reader's pictures.
cause.picture.unknown: this is not a PNG, JPEG, BMP, WebP or GIF picture
cause.picture.cut_short: the picture is cut short, as the file ends too soon, at byte {0}
cause.picture.no_pixels: the picture is {0} × {1} px, so it has no pixels
cause.picture.png: the PNG is damaged ({0})
cause.picture.too_little: the pixels unpack to only {0} of the {1} bytes that are declared
cause.picture.undecoded: the browser could not decode the picture, so it is damaged or of a rare kind
cause.picture.reduced: the picture is {0} × {1} px, more than one texture of this device can hold, so it is reduced to {2} × {3} px
cause.picture.heavy: the picture is {0} × {1} px, so it is reduced to {2} × {3} px to fit in memory
