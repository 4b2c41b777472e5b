/*
 * The kernel's old framebuffer devices: one buffer, painted while it is on show.
 * Drivers that must be told of changes, such as SPI panels', watch the mapped pages.
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "display/choice.h"
#include "display/search.h"

struct layout {
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
};

struct fbdev {
    struct output output;
    int fd;
    struct layout layout;
    bool changed_depth;
    struct fb_var_screeninfo original;
    void *map;
    size_t map_size;
};

static bool read_layout(int fd, struct layout *layout)
{
    return ioctl(fd, FBIOGET_FSCREENINFO, &layout->fixed) == 0 &&
           ioctl(fd, FBIOGET_VSCREENINFO, &layout->variable) == 0;
}

/* False once the device has gone, or another program has changed its mode. */
static bool is_unchanged(const struct fbdev *fbdev)
{
    const struct fb_var_screeninfo *was = &fbdev->layout.variable;
    struct layout now;

    return read_layout(fbdev->fd, &now) &&
           now.fixed.line_length == fbdev->layout.fixed.line_length &&
           now.variable.xres == was->xres && now.variable.yres == was->yres &&
           now.variable.xoffset == was->xoffset && now.variable.yoffset == was->yoffset &&
           now.variable.bits_per_pixel == was->bits_per_pixel;
}

static void clear(const struct output *output)
{
    memset(output->buffers[0].data, 0, pixels_size(&output->buffers[0]));
}

static void set_power(struct output *output, bool on)
{
    const struct fbdev *fbdev = (struct fbdev *)output;

    /* Many drivers cannot power down, and black is the next best thing. */
    if (!on)
        clear(output);
    ioctl(fbdev->fd, FBIOBLANK, (unsigned long)(on ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN));
}

static void close_fbdev(struct output *output)
{
    struct fbdev *fbdev = (struct fbdev *)output;
    bool still_ours = is_unchanged(fbdev);

    if (fbdev->map) {
        if (still_ours)
            clear(output);
        set_power(output, true);
        munmap(fbdev->map, fbdev->map_size);
    }
    if (fbdev->changed_depth && still_ours)
        ioctl(fbdev->fd, FBIOPUT_VSCREENINFO, &fbdev->original);
    close(fbdev->fd);
    free(fbdev);
}

/* Keeps the depth that it finds, unless that is a palette or the like. */
static bool settle_format(struct fbdev *fbdev, enum pixel_format *format, struct error *err)
{
    static const unsigned depths[] = { 32, 16, 24 };
    struct layout *layout = &fbdev->layout;

    if (!read_layout(fbdev->fd, layout))
        return error_set(err, "cannot read its mode: %s", strerror(errno));
    fbdev->original = layout->variable;
    for (int i = 0; !choose_fbdev_format(&layout->fixed, &layout->variable, format); i++) {
        if (i == ARRAY_COUNT(depths))
            return error_set(err, "its %u-bit pixels are not RGB of 16, 24 or 32 bits",
                             fbdev->original.bits_per_pixel);

        struct fb_var_screeninfo request = fbdev->original;

        request.bits_per_pixel = depths[i];
        request.red = request.green = request.blue = request.transp = (struct fb_bitfield){ 0 };
        request.activate = FB_ACTIVATE_NOW;
        if (ioctl(fbdev->fd, FBIOPUT_VSCREENINFO, &request) == 0) {
            fbdev->changed_depth = true;
            read_layout(fbdev->fd, layout);
        }
    }
    return true;
}

static bool map_buffer(struct fbdev *fbdev, struct pixels *buffer, struct error *err)
{
    const struct fb_fix_screeninfo *fixed = &fbdev->layout.fixed;
    const struct fb_var_screeninfo *variable = &fbdev->layout.variable;
    size_t pixel = variable->bits_per_pixel / 8;
    size_t pitch = fixed->line_length ? fixed->line_length : variable->xres_virtual * pixel;
    size_t first = variable->yoffset * pitch + variable->xoffset * pixel;
    size_t end = first + variable->yres * pitch;
    /* The mapping starts at the page that holds the memory's first byte. */
    size_t slack = fixed->smem_start % (size_t)sysconf(_SC_PAGESIZE);

    if (!variable->xres || !variable->yres || pitch < variable->xres * pixel ||
        end > fixed->smem_len)
        return error_set(err, "its %ux%u picture does not fit its %u bytes of memory",
                         variable->xres, variable->yres, fixed->smem_len);

    char *map = mmap(NULL, slack + end, PROT_READ | PROT_WRITE, MAP_SHARED, fbdev->fd, 0);

    if (map == MAP_FAILED)
        return error_set(err, "cannot map it: %s", strerror(errno));
    fbdev->map = map;
    fbdev->map_size = slack + end;
    buffer->data = map + slack + first;
    buffer->width = (int)variable->xres;
    buffer->height = (int)variable->yres;
    buffer->pitch = (int)pitch;
    return true;
}

/* Takes over `fd`. */
static struct output *open_fbdev(int fd, const char *path, struct error *err)
{
    static const struct output_ops ops = { .set_power = set_power, .close = close_fbdev };
    struct fbdev *fbdev = allocate(1, sizeof(*fbdev));
    struct output *output = &fbdev->output;

    fbdev->fd = fd;
    *output = (struct output){
        .ops = &ops,
        .kind = DISPLAY_FBDEV,
        .refresh_mhz = DEFAULT_REFRESH_MHZ,
        .buffer_count = 1,
    };
    copy_text(output->name, sizeof(output->name), path);
    if (!settle_format(fbdev, &output->buffers[0].format, err) ||
        !map_buffer(fbdev, &output->buffers[0], err)) {
        close_fbdev(output);
        return NULL;
    }
    /* An unknown size is -1. */
    output->width_mm = max_int((int)fbdev->layout.variable.width, 0);
    output->height_mm = max_int((int)fbdev->layout.variable.height, 0);
    set_power(output, true);
    return output;
}

/* A card's own framebuffer opens even when no screen is plugged in or a desktop has the card. */
static bool belongs_to_a_card(const char *path)
{
    char cards[128];

    snprintf(cards, sizeof(cards), "/sys/class/graphics/%s/device/drm", basename(path));
    return access(cards, F_OK) == 0;
}

static void consider(struct search *search, const char *path)
{
    struct error err;

    if (search->output) {
        if (strcmp(search->output->name, path) != 0)
            notes_add(&search->notes, "%s: another screen is in use", path);
        return;
    }
    if (search->has_card && belongs_to_a_card(path)) {
        notes_add(&search->notes, "%s: it is only another way to a DRM card", path);
        return;
    }

    int fd = search_open_node(search, path);

    if (fd < 0)
        return;

    struct output *output = open_fbdev(fd, path, &err);

    if (output)
        search_replace(search, output);
    else
        notes_add(&search->notes, "%s: %s", path, err.message);
}

bool fbdev_search(struct search *search)
{
    glob_t nodes = { 0 };
    struct output *current = search->output;

    if (current && (!is_unchanged((struct fbdev *)current) ||
                    (search->has_card && belongs_to_a_card(current->name))))
        search_replace(search, NULL);
    glob(FBDEV_NODES, 0, NULL, &nodes);
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        consider(search, nodes.gl_pathv[i]);
    globfree(&nodes);
    if (search->output && *search->options->mode)
        notes_add(&search->notes, "display.mode: %s keeps its own mode; change that with fbset",
                  search->output->name);
    return search->output != NULL;
}
