// The mistake `aspect_ignored`, in place of `to_picture`: x runs from −1 to 1 as well, however wide
// the picture is, so a unit across is longer than a unit up.
vec2 to_square(vec2 pixel, vec2 size) {
    return (2.0 * pixel - size) / size;
}

// The mistake `integer_division`, in place of `banded`: one int divided by another is an int, and
// the fraction is gone before `float` sees it.
float banded_in_ints(float height, int bands) {
    int band = int(height * float(bands));
    return float(band / bands);
}
