/* Montgomery's trick. A template: define FE, the field's type. */

/* Inverts count > 0 values for one inversion and three products each. If one is zero, all become
 * zero. `products` has room for count elements. */
static void JOIN(FE, inv_batch)(FE *values, FE *products, size_t count) {
    FE inverse;
    products[0] = values[0];
    for (size_t i = 1; i < count; i++) JOIN(FE, mul)(&products[i], &products[i - 1], &values[i]);
    JOIN(FE, inv)(&inverse, &products[count - 1]);
    for (size_t i = count - 1; i > 0; i--) {
        JOIN(FE, mul)(&products[i], &inverse, &values[i]);
        JOIN(FE, mul)(&values[i], &inverse, &products[i - 1]);
        inverse = products[i];
    }
    values[0] = inverse;
}

#undef FE
