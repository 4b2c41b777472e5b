#include "display/x11_input.h"

/* X servers on Linux number keys as evdev does, from 8. */
enum { KEYCODE_OFFSET = 8 };

static void set_held(struct x11_input *input, int code, bool held)
{
    if (code <= 0 || input->held[code] == held)
        return;
    input->held[code] = held;
    input->host->window(input->host->context, &(struct window_event){
                                                  .type = held ? WINDOW_PRESS : WINDOW_RELEASE,
                                                  .code = code,
                                                  .at = input->at,
                                              });
}

static void point(struct x11_input *input, int x, int y, const struct pixels *window)
{
    /* While a button is held, the pointer is followed outside the window too. */
    input->at =
        vec(clamp((x + 0.5f) / window->width, 0, 1), clamp((y + 0.5f) / window->height, 0, 1));
    input->host->window(input->host->context,
                        &(struct window_event){ .type = WINDOW_POINTER, .at = input->at });
}

static int button_code(xcb_button_t button)
{
    static const int codes[] = { 0, BTN_LEFT, BTN_MIDDLE, BTN_RIGHT }; /* then the wheel */

    return button < ARRAY_LEN(codes) ? codes[button] : 0;
}

void x11_input_flush(struct x11_input *input)
{
    set_held(input, input->released, false);
    input->released = 0;
}

void x11_input_handle(struct x11_input *input, const xcb_generic_event_t *event,
                      const struct pixels *window)
{
    /* Key, button and motion events share one layout. */
    const xcb_key_press_event_t *detail = (const xcb_key_press_event_t *)event;
    int key = detail->detail - KEYCODE_OFFSET;
    int type = x11_event_type(event);

    /* X repeats a key as a release and a press with one time stamp. */
    if (type == XCB_KEY_PRESS && key == input->released && detail->time == input->released_at)
        input->released = 0;
    x11_input_flush(input);

    switch (type) {
    case XCB_KEY_PRESS:
        set_held(input, key, true);
        break;
    case XCB_KEY_RELEASE:
        input->released = key;
        input->released_at = detail->time;
        break;
    case XCB_BUTTON_PRESS:
    case XCB_BUTTON_RELEASE:
        point(input, detail->event_x, detail->event_y, window);
        set_held(input, button_code(detail->detail), type == XCB_BUTTON_PRESS);
        break;
    case XCB_MOTION_NOTIFY:
        point(input, detail->event_x, detail->event_y, window);
        break;
    case XCB_FOCUS_OUT:
        for (int code = 0; code < KEY_CNT; code++)
            set_held(input, code, false);
        break;
    default:
        break;
    }
}
