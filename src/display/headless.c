/* A screen that is only memory. It has two buffers, so that it ages them as a real one does. */
#include <stdlib.h>
#include <sys/mman.h>

#include "display/output.h"

static void close_headless(struct output *output)
{
    for (int i = 0; i < output->buffer_count; i++)
        munmap(output->buffers[i].data, pixels_size(&output->buffers[i]));
    free(output);
}

struct output *headless_open(const struct display_options *options, struct error *err)
{
    static const struct output_ops ops = { .close = close_headless };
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
    };
    for (int i = 0; i < MAX_BUFFERS; i++) {
        int pitch = width * (int)sizeof(uint32_t);
        /* Whole pages, as a real screen's are, so that cells lie on cache lines. */
        void *data = mmap(NULL, (size_t)pitch * height, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

        if (data == MAP_FAILED) {
            error_set(err, "no memory for a screen of %dx%d", width, height);
            close_headless(output);
            return NULL;
        }
        output->buffers[output->buffer_count++] =
            (struct pixels){ data, width, height, pitch, .format = PIXELS_XRGB8888 };
    }
    return output;
}
