#include "support/test.h"

#ifdef HAVE_X11
#include <stdio.h>

#include "display/x11_input.h"

struct desk {
    struct output_host host;
    struct x11_input input;
    char keys[128]; /* such as "+30 -30 " */
    struct vec at;
};

static void on_window(void *context, const struct window_event *event)
{
    struct desk *desk = context;
    size_t used = strlen(desk->keys);

    desk->at = event->at;
    if (event->type != WINDOW_POINTER)
        snprintf(desk->keys + used, sizeof(desk->keys) - used, "%c%d ",
                 event->type == WINDOW_PRESS ? '+' : '-', event->code);
}

static void start(struct desk *desk)
{
    *desk = (struct desk){ .host = { .context = desk, .window = on_window } };
    desk->input.host = &desk->host;
}

static void deliver(struct desk *desk, xcb_key_press_event_t sent)
{
    xcb_generic_event_t event = { 0 };

    memcpy(&event, &sent, sizeof(sent));
    x11_input_handle(&desk->input, &event, &(struct pixels){ .width = 800, .height = 600 });
}

static void key(struct desk *desk, int type, int code, xcb_timestamp_t time)
{
    deliver(desk,
            (xcb_key_press_event_t){ .response_type = type, .detail = code + 8, .time = time });
}

TEST(a_repeating_key_is_one_press_and_one_release)
{
    struct desk desk;

    start(&desk);
    key(&desk, XCB_KEY_PRESS, KEY_A, 100);
    for (xcb_timestamp_t time = 700; time < 900; time += 40) {
        key(&desk, XCB_KEY_RELEASE, KEY_A, time);
        key(&desk, XCB_KEY_PRESS, KEY_A, time);
        x11_input_flush(&desk.input);
    }
    key(&desk, XCB_KEY_RELEASE, KEY_A, 950);
    x11_input_flush(&desk.input);
    assert_string_equal(desk.keys, "+30 -30 ");
}

TEST(a_quick_double_tap_is_two_presses)
{
    struct desk desk;

    start(&desk);
    key(&desk, XCB_KEY_PRESS, KEY_A, 100);
    key(&desk, XCB_KEY_RELEASE, KEY_A, 110);
    key(&desk, XCB_KEY_PRESS, KEY_A, 111);
    assert_string_equal(desk.keys, "+30 -30 +30 ");
}

TEST(losing_the_focus_releases_keys_and_buttons_once)
{
    struct desk desk;

    start(&desk);
    key(&desk, XCB_KEY_PRESS, KEY_A, 100);
    deliver(&desk, (xcb_key_press_event_t){ .response_type = XCB_BUTTON_PRESS, .detail = 1 });
    deliver(&desk, (xcb_key_press_event_t){ .response_type = XCB_FOCUS_OUT });
    key(&desk, XCB_KEY_RELEASE, KEY_A, 200);
    x11_input_flush(&desk.input);
    assert_string_equal(desk.keys, "+30 +272 -30 -272 ");
}

TEST(the_wheel_presses_nothing_and_the_pointer_stays_within_the_window)
{
    struct desk desk;

    start(&desk);
    deliver(&desk,
            (xcb_key_press_event_t){
                .response_type = XCB_BUTTON_PRESS, .detail = 4, .event_x = -50, .event_y = 300 });
    assert_string_equal(desk.keys, "");
    assert_near(desk.at.x, 0, 0);
    assert_near(desk.at.y, 0.5, 0.001);
}
#endif
