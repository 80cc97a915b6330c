/* A prime field in Montgomery form, on signed limbs narrower than their words. A template:
 * define FIELD, the type's name, and FIELD_CONSTANT(NAME), which names its generated constants.
 *
 * An element a stands for a/R mod p, with R = 2^(LIMBS * LIMB_BITS), or R = 1 if p is just below a
 * power of two. It is *reduced* when every limb lies in [-2^(LIMB_BITS-1), 2^(LIMB_BITS-1)) and
 * |a| < p. Zero has one reduced form.
 *
 * Sums are lazy: they go limb by limb, with no carry. The *magnitude* of an element is the number
 * of reduced elements summed in it, and may reach MAX_MAGNITUDE before a limb overflows.
 *
 * Products are lazy too. A *wide* value is the columns of a product, with no carry, and its
 * magnitude is the number of products of reduced elements summed in it. Columns are exact modulo
 * 2^64, so terms that cancel (as in Karatsuba's method) do not count, even if they overflowed on
 * the way. Up to MAX_WIDE_MAGNITUDE can be reduced. The generator derives both limits, and
 * bounds.h holds every caller to them.
 *
 * Outputs may alias inputs. */

#define F(name) JOIN(FIELD, name)
#define LIMBS FIELD_CONSTANT(LIMBS)
#define LIMB_BITS FIELD_CONSTANT(LIMB_BITS)
#define COLUMNS (2 * LIMBS - 1)
#define LIMB_MASK ((1 << LIMB_BITS) - 1)
#define LIMB_HALF (1 << (LIMB_BITS - 1))

typedef struct {
    _Alignas(8) int32_t limb[LIMBS];
    CHECKED(linear_form form;)
} FIELD;

typedef struct {
    uint64_t column[COLUMNS + USE_SIMD]; /* vectors take them in pairs */
    CHECKED(quadratic_form form;)
} F(wide);

static const int32_t F(modulus)[LIMBS] = FIELD_CONSTANT(MODULUS);
static const FIELD F(zero) = {.limb = {0}};
static const FIELD F(one) = FIELD_CONSTANT(ONE);

#include "linear.inc.h"
#include "multiply.inc.h"
#include "bytes.inc.h"
#include "invert.inc.h"

#undef F
#undef LIMBS
#undef LIMB_BITS
#undef COLUMNS
#undef LIMB_MASK
#undef LIMB_HALF
#undef FIELD
#undef FIELD_CONSTANT
