// The mistake `fast_diagonal`, in place of `heading`: two keys make the walker √2 times as fast.
vec2 heading_as_wished(vec2 wish) {
    return wish;
}
