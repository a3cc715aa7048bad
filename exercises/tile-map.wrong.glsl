// The mistake `swapped`, in place of `source`: the quotient is taken for the column, and the
// remainder for the row.
vec2 source_by_columns(int id, int columns, vec2 tile, float margin, float spacing) {
    vec2 place = vec2(id / columns, id % columns);
    return place * (tile + spacing) + margin;
}
