/* A desktop window, painted through one buffer that is shared with the X server. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xcb/shm.h>

#include "base/log.h"
#include "display/x11_input.h"

enum { DEPTH = 24, BYTES_PER_PIXEL = 4 };

struct x11 {
    struct output output;
    const struct output_host *host;
    xcb_connection_t *connection;
    xcb_window_t window;
    xcb_gcontext_t graphics;
    xcb_shm_seg_t segment;
    xcb_atom_t delete_window;
    int width, height; /* of the window; the buffer follows */
    sd_event_source *readable;
    sd_event_source *queued; /* for events that xcb read while it waited for a reply */
    struct x11_input input;
};

static size_t buffer_size(const struct pixels *buffer)
{
    return (size_t)buffer->pitch * buffer->height;
}

static void destroy_buffer(struct x11 *x11)
{
    const struct pixels *buffer = &x11->output.buffers[0];

    if (!buffer->data)
        return;
    xcb_shm_detach(x11->connection, x11->segment);
    munmap(buffer->data, buffer_size(buffer));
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

    if (fd >= 0 && ftruncate(fd, (off_t)buffer_size(&buffer)) == 0)
        buffer.data = mmap(NULL, buffer_size(&buffer), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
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
        munmap(buffer.data, buffer_size(&buffer));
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

    xcb_shm_put_image(x11->connection, x11->window, x11->graphics, buffer->width, buffer->height,
                      rect.x, rect.y, rect.width, rect.height, (int16_t)rect.x, (int16_t)rect.y,
                      DEPTH, XCB_IMAGE_FORMAT_Z_PIXMAP, false, x11->segment, 0);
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
        x11->width = clamp_int(configure->width, MIN_HEIGHT, MAX_WIDTH);
        x11->height = clamp_int(configure->height, MIN_HEIGHT, MAX_WIDTH);
    }
    if (type == XCB_DESTROY_NOTIFY ||
        (type == XCB_CLIENT_MESSAGE && message->data.data32[0] == x11->delete_window))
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

static xcb_atom_t atom(const struct x11 *x11, const char *name)
{
    xcb_intern_atom_reply_t *reply = xcb_intern_atom_reply(
        x11->connection, xcb_intern_atom(x11->connection, false, strlen(name), name), NULL);
    xcb_atom_t found = reply ? reply->atom : XCB_ATOM_NONE;

    free(reply);
    return found;
}

static void set_property(const struct x11 *x11, xcb_atom_t property, xcb_atom_t type,
                         const void *data, size_t size)
{
    int bits = type == XCB_ATOM_STRING ? 8 : 32;

    xcb_change_property(x11->connection, XCB_PROP_MODE_REPLACE, x11->window, property, type, bits,
                        size * 8 / bits, data);
}

static void describe_window(struct x11 *x11)
{
    static const char title[] = "Mousehole";
    static const char class[] = "mousehole\0Mousehole";
    /* WM_SIZE_HINTS, with only the PMinSize flag and its two fields. */
    static const uint32_t size_hints[18] = { [0] = 1 << 4, [5] = MIN_HEIGHT, [6] = MIN_HEIGHT };

    x11->delete_window = atom(x11, "WM_DELETE_WINDOW");
    set_property(x11, XCB_ATOM_WM_NAME, XCB_ATOM_STRING, title, strlen(title));
    set_property(x11, XCB_ATOM_WM_CLASS, XCB_ATOM_STRING, class, sizeof(class));
    set_property(x11, XCB_ATOM_WM_NORMAL_HINTS, XCB_ATOM_WM_SIZE_HINTS, size_hints,
                 sizeof(size_hints));
    set_property(x11, atom(x11, "WM_PROTOCOLS"), XCB_ATOM_ATOM, &x11->delete_window,
                 sizeof(x11->delete_window));
}

/* The kiosk draws its own. */
static xcb_cursor_t invisible_cursor(xcb_connection_t *connection, xcb_window_t root)
{
    xcb_pixmap_t mask = xcb_generate_id(connection);
    xcb_gcontext_t zeros = xcb_generate_id(connection);
    xcb_cursor_t cursor = xcb_generate_id(connection);

    xcb_create_pixmap(connection, 1, mask, root, 1, 1);
    xcb_create_gc(connection, zeros, mask, 0, NULL);
    xcb_poly_point(connection, XCB_COORD_MODE_ORIGIN, mask, zeros, 1, &(xcb_point_t){ 0, 0 });
    xcb_create_cursor(connection, cursor, mask, mask, 0, 0, 0, 0, 0, 0, 0, 0);
    xcb_free_gc(connection, zeros);
    xcb_free_pixmap(connection, mask);
    return cursor;
}

static void create_window(struct x11 *x11, const xcb_screen_t *screen)
{
    const uint32_t attributes[] = {
        screen->black_pixel,
        XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_KEY_RELEASE | XCB_EVENT_MASK_BUTTON_PRESS |
            XCB_EVENT_MASK_BUTTON_RELEASE | XCB_EVENT_MASK_POINTER_MOTION |
            XCB_EVENT_MASK_EXPOSURE | XCB_EVENT_MASK_STRUCTURE_NOTIFY | XCB_EVENT_MASK_FOCUS_CHANGE,
        invisible_cursor(x11->connection, screen->root),
    };

    x11->window = xcb_generate_id(x11->connection);
    x11->graphics = xcb_generate_id(x11->connection);
    xcb_create_window(x11->connection, DEPTH, x11->window, screen->root, 0, 0, x11->width,
                      x11->height, 0, XCB_WINDOW_CLASS_INPUT_OUTPUT, screen->root_visual,
                      XCB_CW_BACK_PIXEL | XCB_CW_EVENT_MASK | XCB_CW_CURSOR, attributes);
    xcb_create_gc(x11->connection, x11->graphics, x11->window, 0, NULL);
    describe_window(x11);
    xcb_map_window(x11->connection, x11->window);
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

struct output *x11_open(const struct display_options *options, const struct output_host *host,
                        struct error *err)
{
    static const struct output_ops ops = { .present = present, .close = close_x11 };
    const char *server = getenv("DISPLAY");
    bool sized = options->width || options->height;

    if (!server || !*server) {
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
    create_window(x11, screen);
    wait_for_server(x11);
    return &x11->output;

fail:
    error_prefix(err, "cannot open a window on %s", server);
    close_x11(&x11->output);
    return NULL;
}
