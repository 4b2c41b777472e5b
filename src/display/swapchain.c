#include "display/swapchain.h"

struct swapchain swapchain_start(struct output *output)
{
    return (struct swapchain){ .output = output, .blank = true };
}

bool swapchain_acquire(const struct swapchain *chain, struct pixels *buffer)
{
    if (!chain->output || chain->flipping)
        return false;
    *buffer = chain->output->buffers[chain->back];
    buffer->age = chain->ages[chain->back];
    return true;
}

bool swapchain_present(struct swapchain *chain, const struct damage_rects *damage,
                       struct error *err)
{
    struct output *output = chain->output;
    const struct pixels *buffer = &output->buffers[chain->back];
    struct damage_rects whole = { 1, { { 0, 0, buffer->width, buffer->height } } };
    enum present_result result = PRESENT_DONE;

    for (int i = 0; i < MAX_BUFFERS; i++)
        if (chain->ages[i] > 0)
            chain->ages[i]++;
    chain->ages[chain->back] = 1;

    /* Damage is counted from the last frame, which is no help if the screen never got it. */
    if (output->ops->present)
        result = output->ops->present(output, chain->back, chain->blank ? &whole : damage, err);

    chain->blank = result == PRESENT_REFUSED || result == PRESENT_LOST;
    if (chain->blank)
        return result == PRESENT_REFUSED && ++chain->refusals < MAX_REFUSALS;
    chain->refusals = 0;
    chain->flipping = result == PRESENT_PENDING;
    chain->back = (chain->back + 1) % output->buffer_count;
    return true;
}

void swapchain_end_flip(struct swapchain *chain, bool confirmed)
{
    chain->flipping = false;
    chain->blank = !confirmed;
}

void swapchain_forget(struct swapchain *chain)
{
    *chain = (struct swapchain){ .output = chain->output, .back = chain->back, .blank = true };
}
