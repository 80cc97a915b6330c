/* The export of a group that can be hashed to. */

void GROUP_EXPORT(map)(GROUP *r, const uint8_t *uniform_bytes, size_t count) {
    G(map)(r, uniform_bytes, count);
}
