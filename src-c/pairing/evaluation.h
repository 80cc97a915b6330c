/* The first point of a pairing, in the form at which lines are evaluated. */
#pragma once

#include "../field/fp.h"

/* Lines are divided by yP, so P enters as xP/yP and 1/yP. Both are zero for P = O, which leaves
 * only a line's y term, and the final exponentiation takes that to one. */
typedef struct {
    fp x_over_y, y_inverse;
} evaluation_point;
