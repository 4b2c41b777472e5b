/* A desktop window, painted through one buffer that is shared with the X server. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xcb/shm.h>

#include "base/log.h"
#include "display/x11_input.h"
#include "display/x11_window.h"

enum { DEPTH = 24, BYTES_PER_PIXEL = 4 };

struct x11 {
    struct output output;
    const struct output_host *host;
    xcb_connection_t *connection;
    struct x11_window window;
    xcb_shm_seg_t segment;
    int width, height; /* of the window; the buffer follows */
    sd_event_source *readable;
    sd_event_source *queued; /* for events that xcb read while it waited for a reply */
    struct x11_input input;
};

static void destroy_buffer(struct x11 *x11)
{
    const struct pixels *buffer = &x11->output.buffers[0];

    if (!buffer->data)
        return;
    xcb_shm_detach(x11->connection, x11->segment);
    munmap(buffer->data, pixels_size(buffer));
}

/* Replaces the buffer with one of the window's size, or else leaves it. */
static bool fit_buffer(struct x11 *x11, struct error *err)
{
    struct pixels buffer = {
        .data = MAP_FAILED,
        .width = x11->width,
        .height = x11->height,
        .pitch = x11->width * BYTES_PER_PIXEL,
        .format = PIXELS_XRGB8888,
    };
    int fd = memfd_create("mousehole", MFD_CLOEXEC);

    if (fd >= 0 && ftruncate(fd, (off_t)pixels_size(&buffer)) == 0)
        buffer.data = mmap(NULL, pixels_size(&buffer), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (buffer.data == MAP_FAILED) {
        error_set(err, "cannot make a %dx%d picture: %s", x11->width, x11->height, strerror(errno));
        if (fd >= 0)
            close(fd);
        return false;
    }

    xcb_shm_seg_t segment = xcb_generate_id(x11->connection);
    xcb_generic_error_t *refusal = xcb_request_check(
        x11->connection, xcb_shm_attach_fd_checked(x11->connection, segment, fd, true));

    if (refusal || xcb_connection_has_error(x11->connection)) {
        free(refusal);
        munmap(buffer.data, pixels_size(&buffer));
        return error_set(err, "the X server cannot share memory: it must be on this machine");
    }
    destroy_buffer(x11);
    x11->segment = segment;
    x11->output.buffers[0] = buffer;
    return true;
}

static void copy_to_window(const struct x11 *x11, struct rect rect)
{
    const struct pixels *buffer = &x11->output.buffers[0];

    xcb_shm_put_image(x11->connection, x11->window.id, x11->window.graphics, buffer->width,
                      buffer->height, rect.x, rect.y, rect.width, rect.height, (int16_t)rect.x,
                      (int16_t)rect.y, DEPTH, XCB_IMAGE_FORMAT_Z_PIXMAP, false, x11->segment, 0);
}

/* Once the server has answered, it has finished reading the buffer. */
static void wait_for_server(const struct x11 *x11)
{
    free(xcb_get_input_focus_reply(x11->connection, xcb_get_input_focus(x11->connection), NULL));
    sd_event_source_set_enabled(x11->queued, SD_EVENT_ONESHOT);
}

static enum present_result present(struct output *output, int buffer,
                                   const struct damage_rects *damage, struct error *err)
{
    const struct x11 *x11 = (struct x11 *)output;

    (void)buffer, (void)err;
    for (int i = 0; i < damage->count; i++)
        copy_to_window(x11, damage->rects[i]);
    wait_for_server(x11);
    return PRESENT_DONE;
}

static void report_closed(const struct x11 *x11)
{
    x11->host->window(x11->host->context, &(struct window_event){ .type = WINDOW_CLOSED });
}

/* Returns whether the window needs its picture again. */
static bool handle_event(struct x11 *x11, const xcb_generic_event_t *event)
{
    const xcb_configure_notify_event_t *configure = (const void *)event;
    const xcb_client_message_event_t *message = (const void *)event;
    int type = x11_event_type(event);

    x11_input_handle(&x11->input, event, &x11->output.buffers[0]);
    if (type == XCB_CONFIGURE_NOTIFY) {
        x11->width = clamp_int(configure->width, MIN_SHORT_SIDE, MAX_LONG_SIDE);
        x11->height = clamp_int(configure->height, MIN_SHORT_SIDE, MAX_LONG_SIDE);
    }
    if (type == XCB_DESTROY_NOTIFY ||
        (type == XCB_CLIENT_MESSAGE && message->data.data32[0] == x11->window.close_request))
        report_closed(x11);
    return type == XCB_EXPOSE;
}

static void follow_window(struct x11 *x11, bool exposed)
{
    const struct pixels *buffer = &x11->output.buffers[0];
    struct error err;

    if (x11->width == buffer->width && x11->height == buffer->height) {
        if (!exposed)
            return;
        copy_to_window(x11, (struct rect){ 0, 0, buffer->width, buffer->height });
    } else if (fit_buffer(x11, &err)) {
        x11->host->resized(x11->host->context);
    } else {
        log_warning("%s", err.message);
        x11->width = buffer->width;
        x11->height = buffer->height;
    }
    wait_for_server(x11);
}

static int on_queued(sd_event_source *source, void *context)
{
    struct x11 *x11 = context;
    xcb_generic_event_t *event;
    bool exposed = false;

    (void)source;
    while ((event = xcb_poll_for_event(x11->connection))) {
        exposed |= handle_event(x11, event);
        free(event);
    }
    x11_input_flush(&x11->input);
    if (xcb_connection_has_error(x11->connection)) {
        sd_event_source_set_enabled(x11->readable, SD_EVENT_OFF);
        report_closed(x11);
    } else {
        follow_window(x11, exposed);
    }
    return 0;
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)fd, (void)events;
    return on_queued(source, context);
}

static const xcb_screen_t *connect_to_server(struct x11 *x11, struct error *err)
{
    int number;

    x11->connection = xcb_connect(NULL, &number);
    if (xcb_connection_has_error(x11->connection)) {
        error_set(err, "no X server answers; --display drm uses this machine's screen");
        return NULL;
    }

    xcb_screen_iterator_t screens = xcb_setup_roots_iterator(xcb_get_setup(x11->connection));

    while (number-- > 0)
        xcb_screen_next(&screens);
    if (screens.data->root_depth != DEPTH) {
        error_set(err, "the X screen has depth %d, and %d is needed", screens.data->root_depth,
                  DEPTH);
        return NULL;
    }
    return screens.data;
}

static void close_x11(struct output *output)
{
    struct x11 *x11 = (struct x11 *)output;

    sd_event_source_disable_unref(x11->readable);
    sd_event_source_disable_unref(x11->queued);
    destroy_buffer(x11);
    xcb_disconnect(x11->connection);
    free(x11);
}

static bool watch_connection(struct x11 *x11, struct error *err)
{
    int result =
        sd_event_add_io(x11->host->loop, &x11->readable, xcb_get_file_descriptor(x11->connection),
                        EPOLLIN, on_readable, x11);

    if (result >= 0)
        result = sd_event_add_defer(x11->host->loop, &x11->queued, on_queued, x11);
    return result >= 0 || error_set(err, "%s", strerror(-result));
}

const char *x11_server(void)
{
    const char *server = getenv("DISPLAY");

    return server && *server ? server : NULL;
}

struct output *x11_open(const struct display_options *options, const struct output_host *host,
                        struct error *err)
{
    static const struct output_ops ops = { .present = present, .close = close_x11 };
    const char *server = x11_server();
    bool sized = options->width || options->height;

    if (!server) {
        error_set(err, "cannot open a window: DISPLAY is not set");
        return NULL;
    }
    if (sized && !output_check_size(options->width, options->height, err))
        return NULL;

    struct x11 *x11 = allocate(1, sizeof(*x11));
    const xcb_screen_t *screen = connect_to_server(x11, err);

    x11->output = (struct output){
        .ops = &ops,
        .kind = DISPLAY_X11,
        .refresh_mhz = DEFAULT_REFRESH_MHZ,
        .buffer_count = 1,
    };
    copy_text(x11->output.name, sizeof(x11->output.name), server);
    x11->host = x11->input.host = host;
    if (!screen)
        goto fail;
    x11->width = sized ? options->width : min_int(DEFAULT_WIDTH, screen->width_in_pixels);
    x11->height = sized ? options->height : min_int(DEFAULT_HEIGHT, screen->height_in_pixels);
    if (!fit_buffer(x11, err) || !watch_connection(x11, err))
        goto fail;
    x11->window = x11_window_create(x11->connection, screen, x11->width, x11->height);
    wait_for_server(x11);
    return &x11->output;

fail:
    error_prefix(err, "cannot open a window on %s", server);
    close_x11(&x11->output);
    return NULL;
}
