/* A screen that is only memory. It has two buffers, so that it ages them as a real one does. */
#include <stdlib.h>

#include "display/output.h"

static enum present_result present(struct output *output, int buffer,
                                   const struct damage_rects *damage, struct error *err)
{
    (void)output, (void)buffer, (void)damage, (void)err;
    return PRESENT_DONE;
}

static void close_headless(struct output *output)
{
    for (int i = 0; i < output->buffer_count; i++)
        free(output->buffers[i].data);
    free(output);
}

struct output *headless_open(const struct display_options *options, struct error *err)
{
    static const struct output_ops ops = { .present = present, .close = close_headless };
    bool sized = options->width || options->height;
    int width = sized ? options->width : DEFAULT_WIDTH;
    int height = sized ? options->height : DEFAULT_HEIGHT;

    if (!output_check_size(width, height, err))
        return NULL;

    struct output *output = allocate(1, sizeof(*output));

    *output = (struct output){
        .ops = &ops,
        .name = "memory",
        .kind = DISPLAY_HEADLESS,
        .refresh_mhz = DEFAULT_REFRESH_MHZ,
        .buffer_count = MAX_BUFFERS,
    };
    for (int i = 0; i < output->buffer_count; i++)
        output->buffers[i] = (struct pixels){
            .data = allocate((size_t)width * height, sizeof(uint32_t)),
            .width = width,
            .height = height,
            .pitch = width * (int)sizeof(uint32_t),
            .format = PIXELS_XRGB8888,
        };
    return output;
}
