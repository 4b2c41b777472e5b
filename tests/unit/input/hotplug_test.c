/* Devices that come, go and are kept waiting, on a made-up machine. */
#include "input/devices.h"
#include "machine.h"

enum { KERNEL_QUEUE = 64, PATIENCE_MS = 60000 };

static struct {
    sd_event *loop;
    struct input_devices *devices;
    struct transcript heard;
    int presses;
    usec last_press;
    struct calibration stored;
    bool has_stored;
} kiosk;

static void hear(void *context, const struct player_event *event)
{
    transcript_sink(&kiosk.heard).take(context, event);
    if (event->type == INPUT_PRESS) {
        kiosk.presses++;
        kiosk.last_press = event->time;
    }
}

static bool find_stored(void *context, const char *identity, struct calibration *out)
{
    (void)context, (void)identity;
    *out = kiosk.stored;
    return kiosk.has_stored;
}

static void start(void)
{
    struct input_options options = { .grab = true, .stored_calibration = find_stored };
    struct error err;

    memset(&kiosk, 0, sizeof(kiosk));
    assert_true(sd_event_new(&kiosk.loop) >= 0);
    kiosk.devices =
        input_devices_open(kiosk.loop, &options, (struct input_sink){ hear, &kiosk.heard }, &err);
    assert_non_null(kiosk.devices);
}

static void finish(void)
{
    input_devices_close(kiosk.devices);
    sd_event_unref(kiosk.loop);
    machine_clear();
}

static const char *tap(sd_device *panel, int button)
{
    machine_send(panel, 1, AXIS(ABS_X, 250));
    machine_send(panel, 1, AXIS(ABS_Y, 500));
    machine_send_key(panel, 1, button, 1);
    machine_send_key(panel, 2, button, 0);
    input_devices_drain(kiosk.devices);
    return transcript_take(&kiosk.heard);
}

static void await_held(int count)
{
    for (int waited = 0; kiosk.heard.held != count; waited++) {
        assert_true(waited < PATIENCE_MS);
        sd_event_run(kiosk.loop, USEC_PER_MSEC);
    }
}

/* The loop does not run meanwhile. */
static void await_reading(const sd_device *node)
{
    for (int waited = 0; machine_unread_events(node) > 0; waited++) {
        assert_true(waited < PATIENCE_MS);
        usleep(1000);
    }
}

static const struct input_device_info *listed(int index)
{
    return input_devices_info(kiosk.devices, index);
}

TEST(coin_pulses_are_taken_from_the_kernel_while_the_loop_is_stalled)
{
    enum { PULSES = 1300, EVENTS_A_PULSE = 4 };

    start();

    sd_device *slot = machine_plug(&gadget_keyboard);

    for (int pulse = 1; pulse <= PULSES; pulse++) {
        if (machine_unread_events(slot) + EVENTS_A_PULSE >= KERNEL_QUEUE)
            await_reading(slot);
        machine_send_pulse(slot, pulse);
    }
    assert_int_equal(kiosk.presses, 0);
    machine_unplug(slot);
    assert_int_equal(kiosk.presses, PULSES);
    assert_int_equal(kiosk.last_press, PULSES * 2 * PULSE);
    assert_true(slot->scan_codes_muted);
    finish();
}

TEST(a_device_whose_relay_is_full_can_still_be_closed)
{
    start();

    sd_device *slot = machine_plug(&gadget_keyboard);

    for (int pulse = 1; pulse <= 1600; pulse++)
        machine_send_pulse(slot, pulse);
    finish();
    assert_int_equal(kiosk.presses, 0);
}

TEST(unplugging_releases_what_was_held_and_a_new_device_gets_a_new_number)
{
    sd_device *keyboard = machine_add(&gadget_keyboard);

    start();

    sd_device *panel = machine_plug(&gadget_single_touch);

    assert_string_equal(listed(0)->name, "Gadget?");
    assert_true(keyboard->grabbed && !panel->grabbed);
    machine_send_key(keyboard, 1, KEY_LEFT, 1);
    machine_send_key(panel, 1, BTN_TOUCH, 1);
    await_held(2);
    machine_unplug(keyboard);
    assert_int_equal(kiosk.heard.held, 1);
    assert_string_equal(listed(0)->kind, "touchscreen");
    machine_unplug(panel);
    assert_int_equal(kiosk.heard.held, 0);
    assert_null(listed(0));
    machine_plug(&gadget_gamepad);
    assert_int_equal(listed(0)->device, 3);
    finish();
}

TEST(a_node_that_dies_before_udev_says_so_is_let_go)
{
    start();

    sd_device *nodes[] = { machine_plug(&gadget_keyboard), machine_plug(&gadget_single_touch) };

    machine_send_key(nodes[0], 1, KEY_LEFT, 1);
    machine_send_key(nodes[1], 1, BTN_TOUCH, 1);
    await_held(2);
    machine_break(nodes[0]);
    machine_break(nodes[1]);
    await_held(0);
    for (int waited = 0; !*listed(0)->passed_over && waited < PATIENCE_MS; waited++)
        sd_event_run(kiosk.loop, USEC_PER_MSEC);
    assert_string_equal(listed(1)->passed_over, "it is unplugged");
    assert_string_equal(listed(0)->passed_over, "it is unplugged");
    finish();
}

TEST(an_overflow_of_the_kernels_queue_leaves_nothing_held)
{
    start();

    sd_device *keyboard = machine_plug(&gadget_keyboard);

    machine_send_key(keyboard, 1, KEY_LEFT, 1);
    await_held(1);
    machine_send(keyboard, 2, SYN(SYN_DROPPED));
    await_held(0);
    assert_string_equal(transcript_take(&kiosk.heard), "press KEY_LEFT, release KEY_LEFT");
    finish();
}

TEST(a_keyboard_that_another_program_has_grabbed_is_tried_again)
{
    sd_device *keyboard = machine_add(&gadget_keyboard);

    keyboard->grabbed_elsewhere = true;
    start();
    assert_string_equal(listed(0)->passed_over, "another program has grabbed it");
    keyboard->grabbed_elsewhere = false;
    machine_announce(keyboard);
    assert_string_equal(listed(0)->passed_over, "");
    assert_true(keyboard->grabbed);
    finish();
}

TEST(a_keyboards_power_keys_are_grabbed_and_the_machines_own_button_is_not)
{
    start();
    assert_true(machine_plug(&(struct gadget){ .keys = { KEY_POWER } })->grabbed);
    assert_false(machine_plug(&(struct gadget){ .bus = BUS_HOST, .keys = { KEY_POWER } })->grabbed);
    assert_contains(listed(0)->passed_over, "only power keys");
    assert_contains(listed(1)->passed_over, "own power button");
    finish();
}

TEST(a_stored_calibration_wins_over_udevs_and_a_bad_one_is_ignored)
{
    sd_device *panel = machine_add(&gadget_single_touch);

    panel->matrix = "-1 0 1 0 1 0";
    start();
    assert_contains(tap(panel, BTN_TOUCH), "down 0 0.75 0.50");

    kiosk.stored = (struct calibration){ { 0, 1, 0, 1, 0, 0 } };
    kiosk.has_stored = true;
    input_devices_recalibrate(kiosk.devices);
    assert_contains(tap(panel, BTN_TOUCH), "down 0 0.50 0.25");

    kiosk.has_stored = false;
    panel->matrix = "1 0 0";
    machine_announce(panel);
    assert_contains(tap(panel, BTN_TOUCH), "down 0 0.25 0.50");
    finish();
}

TEST(a_panels_two_nodes_count_a_touch_once_until_one_is_unplugged)
{
    start();

    sd_device *mouse = machine_plug(&gadget_button_panel);
    sd_device *panel = machine_plug(&gadget_multitouch);

    machine_send(panel, 1, TRACK(1));
    machine_send(panel, 1, SYN(SYN_REPORT));
    tap(mouse, BTN_LEFT);
    assert_int_equal(kiosk.heard.held, 1);
    assert_int_equal(kiosk.heard.last.device, 2);

    machine_unplug(panel);
    assert_contains(tap(mouse, BTN_LEFT), "down 0 0.25 0.50");
    finish();
}
