/* Fr, the integers modulo the group order. */
#pragma once

#include "../ct.h"
#include "../simd.h"
#include "bounds.h"
#include "curve.h"

#define FIELD fr
#define FIELD_CONSTANT(name) FR_##name
#include "field.inc.h"
