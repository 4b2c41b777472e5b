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

    if (longer < MIN_WIDTH || shorter < MIN_HEIGHT || longer > MAX_WIDTH || shorter > MAX_HEIGHT)
        return error_set(err, "cannot make a %dx%d screen: sizes run from %dx%d to %dx%d", width,
                         height, MIN_WIDTH, MIN_HEIGHT, MAX_WIDTH, MAX_HEIGHT);
    return true;
}
