#include "display/output.h"

void output_close(struct output *output)
{
    if (output)
        output->ops->close(output);
}

bool output_check_size(int width, int height, struct error *err)
{
    int longer = max_int(width, height);
    int shorter = min_int(width, height);

    if (longer < MIN_LONG_SIDE || shorter < MIN_SHORT_SIDE || longer > MAX_LONG_SIDE ||
        shorter > MAX_SHORT_SIDE)
        return error_set(err, "cannot make a %dx%d screen: sizes run from %dx%d to %dx%d", width,
                         height, MIN_LONG_SIDE, MIN_SHORT_SIDE, MAX_LONG_SIDE, MAX_SHORT_SIDE);
    return true;
}
