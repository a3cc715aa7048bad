// The mistake `stored_first`, in place of `stencil_passes`: the buffer's value stands on the left,
// so LESS and GREATER change places.
bool passes_the_wrong_way_round(int func, int reference, int mask, int stored) {
    int left = stored & mask;
    int right = reference & mask;
    if (func == 1) return left < right;
    if (func == 2) return left == right;
    if (func == 3) return left <= right;
    if (func == 4) return left > right;
    if (func == 5) return left != right;
    if (func == 6) return left >= right;
    return func == 7;
}
