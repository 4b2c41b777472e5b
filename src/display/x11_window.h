/* Makes the X window, and tells the window manager about it. */
#pragma once

#include <xcb/xcb.h>

/* It lasts as long as its connection. */
struct x11_window {
    xcb_window_t id;
    xcb_gcontext_t graphics;
    xcb_atom_t close_request; /* the client message that asks it to close */
};

/* It is mapped, and reports input, exposure and changes of size. */
struct x11_window x11_window_create(xcb_connection_t *connection, const xcb_screen_t *screen,
                                    int width, int height);
