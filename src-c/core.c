/* The core for one curve, as one translation unit: build it with generated/<curve> on the include
 * path. It is freestanding: no library, no heap, no randomness, and no state between calls. */

#include "exports/scalar.h"
#include "pairing/final_exponentiation.h"
#include "pairing/miller.h"

#define GROUP g1
#include "exports/point.inc.h"
#undef GROUP

#define GROUP g2
#include "exports/point.inc.h"
#undef GROUP

#define GROUP gt
#include "exports/group.inc.h"
#undef GROUP

void EXPORT(gt_to_bytes) (uint8_t *out, const gt *a) { fp12_to_bytes(out, a); }

size_t EXPORT(prepared_size) (void) { return sizeof(g2_prepared); }
size_t EXPORT(prepare_scratch_size) (void) { return sizeof(prepare_scratch); }
size_t EXPORT(miller_scratch_size) (size_t count) { return count * sizeof(miller_pair); }

void EXPORT(prepare) (g2_prepared *r, const g2 *q, void *scratch) { g2_prepare(r, q, scratch); }

/* Results may be multiplied by gt_add, and share one final exponentiation. */
void EXPORT(miller_loop) (fp12 *r, const g1 *p, size_t count, const g2 *q, size_t plain,
                          const g2_prepared *prepared, void *scratch) {
    miller_loop(r, p, count, q, plain, prepared, scratch);
}

void EXPORT(final_exponentiation) (gt *r, const fp12 *f) { final_exponentiation(r, f); }
