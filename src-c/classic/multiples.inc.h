/* The ways to multiply on a classic curve, in either form that has an addition. */

/* There is none, so scalars have one part and this is never called. */
static void G(endomorphism)(GROUP *r, const GROUP *a) { *r = *a; }

#include "../group/multiply.inc.h"
#include "../group/fixed_base.inc.h"
#include "../group/straus_vartime.inc.h"

/* Signatures take two terms, so the bucket method is not worth its download. */
#define g1_msm_vartime g1_straus_vartime
static size_t G(msm_vartime_scratch_size)(size_t count) { return count * sizeof(G(naf_term)); }
