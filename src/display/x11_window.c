#include "display/x11_window.h"

#include <stdlib.h>
#include <string.h>

#include "display/output.h"

static xcb_atom_t atom(xcb_connection_t *connection, const char *name)
{
    xcb_intern_atom_reply_t *reply = xcb_intern_atom_reply(
        connection, xcb_intern_atom(connection, false, strlen(name), name), NULL);
    xcb_atom_t found = reply ? reply->atom : XCB_ATOM_NONE;

    free(reply);
    return found;
}

static void describe(xcb_connection_t *connection, const struct x11_window *window)
{
    static const char title[] = "Mousehole";
    static const char class[] = "mousehole\0Mousehole";
    /* WM_SIZE_HINTS, with only the PMinSize flag and its two fields. */
    static const uint32_t size_hints[18] = {
        [0] = 1 << 4,
        [5] = MIN_SHORT_SIDE,
        [6] = MIN_SHORT_SIDE,
    };
    const struct {
        xcb_atom_t name, type;
        int bits, count;
        const void *data;
    } properties[] = {
        { XCB_ATOM_WM_NAME, XCB_ATOM_STRING, 8, sizeof(title) - 1, title },
        { XCB_ATOM_WM_CLASS, XCB_ATOM_STRING, 8, sizeof(class), class },
        { XCB_ATOM_WM_NORMAL_HINTS, XCB_ATOM_WM_SIZE_HINTS, 32, ARRAY_LEN(size_hints), size_hints },
        { atom(connection, "WM_PROTOCOLS"), XCB_ATOM_ATOM, 32, 1, &window->close_request },
    };

    for (int i = 0; i < ARRAY_COUNT(properties); i++)
        xcb_change_property(connection, XCB_PROP_MODE_REPLACE, window->id, properties[i].name,
                            properties[i].type, properties[i].bits, properties[i].count,
                            properties[i].data);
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

struct x11_window x11_window_create(xcb_connection_t *connection, const xcb_screen_t *screen,
                                    int width, int height)
{
    const uint32_t attributes[] = {
        screen->black_pixel,
        XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_KEY_RELEASE | XCB_EVENT_MASK_BUTTON_PRESS |
            XCB_EVENT_MASK_BUTTON_RELEASE | XCB_EVENT_MASK_POINTER_MOTION |
            XCB_EVENT_MASK_EXPOSURE | XCB_EVENT_MASK_STRUCTURE_NOTIFY | XCB_EVENT_MASK_FOCUS_CHANGE,
        invisible_cursor(connection, screen->root),
    };
    struct x11_window window = {
        .id = xcb_generate_id(connection),
        .graphics = xcb_generate_id(connection),
        .close_request = atom(connection, "WM_DELETE_WINDOW"),
    };

    xcb_create_window(connection, screen->root_depth, window.id, screen->root, 0, 0, width, height,
                      0, XCB_WINDOW_CLASS_INPUT_OUTPUT, screen->root_visual,
                      XCB_CW_BACK_PIXEL | XCB_CW_EVENT_MASK | XCB_CW_CURSOR, attributes);
    xcb_create_gc(connection, window.graphics, window.id, 0, NULL);
    describe(connection, &window);
    xcb_map_window(connection, window.id);
    return window;
}
