// The mistake `stretched`, in place of `rectangle_size`: the bitmap fills the room, whatever its
// shape.
vec2 all_of_the_room(vec2 bitmap_size, vec2 room) {
    return room;
}
