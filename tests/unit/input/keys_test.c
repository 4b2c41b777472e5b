#include "base/rng.h"
#include "support/gadget.h"
#include "support/test.h"

TEST(repeats_are_dropped)
{
    struct rig *rig = rig_create(&gadget_keyboard);

    assert_frame(rig, "press KEY_5", KEY(KEY_5, 1));
    assert_frame(rig, "", KEY(KEY_5, 2));
    assert_frame(rig, "release KEY_5", KEY(KEY_5, 0));
    rig_destroy(rig);
}

TEST(a_key_held_since_before_the_start_says_nothing)
{
    struct rig *rig = rig_create(&gadget_keyboard);

    assert_frame(rig, "", KEY(KEY_ENTER, 2));
    assert_frame(rig, "", KEY(KEY_ENTER, 0));
    rig_destroy(rig);
}

TEST(coin_pulses_within_one_frame_all_count)
{
    struct rig *rig = rig_create(&gadget_keyboard);

    assert_frame(rig, "press KEY_5, release KEY_5, press KEY_5", KEY(KEY_5, 1), KEY(KEY_5, 0),
                 KEY(KEY_5, 1));
    rig_destroy(rig);
}

TEST(an_event_carries_its_device_and_the_time_that_the_kernel_gave_it)
{
    struct rig *rig = rig_create(&gadget_keyboard);

    rig->time = 5000000 * USEC_PER_SECOND + 123;
    FRAME(rig, KEY(KEY_5, 1));
    assert_int_equal(rig->heard.last.time, rig->time);
    assert_int_equal(rig->heard.last.device, 7);
    rig_destroy(rig);
}

TEST(an_encoder_with_byte_axes_is_a_stick)
{
    struct rig *rig = rig_create(&gadget_encoder);

    assert_frame(rig, "", AT(127, 128));
    assert_frame(rig, "stick -1.00 1.00, press BTN_TRIGGER", AT(0, 255), KEY(BTN_TRIGGER, 1));
    assert_frame(rig, "stick 0.00 0.00", AT(127, 127));
    rig_destroy(rig);
}

TEST(an_axis_that_has_not_reported_is_at_rest)
{
    struct rig *rig = rig_create(&gadget_encoder);

    assert_frame(rig, "stick 1.00 0.00", AXIS(ABS_X, 255));
    rig_destroy(rig);
}

TEST(a_worn_stick_and_a_trigger_give_no_direction)
{
    struct rig *rig = rig_create(&gadget_gamepad);

    assert_frame(rig, "", AT(7000, -7000), AXIS(ABS_Z, 255));
    assert_frame(rig, "stick 0.50 0.00", AXIS(ABS_X, 20480));
    rig_destroy(rig);
}

TEST(a_hat_wins_over_the_stick_while_it_is_pushed)
{
    struct rig *rig = rig_create(&gadget_gamepad);

    assert_frame(rig, "stick 1.00 0.00", AXIS(ABS_X, 32767));
    assert_frame(rig, "stick 0.00 -1.00", AXIS(ABS_HAT0Y, -1));
    assert_frame(rig, "stick 1.00 0.00", AXIS(ABS_HAT0Y, 0));
    rig_destroy(rig);
}

TEST(d_pad_buttons_are_keys)
{
    struct rig *rig = rig_create(&gadget_gamepad);

    assert_frame(rig, "press BTN_DPAD_LEFT", KEY(BTN_DPAD_LEFT, 1));
    rig_destroy(rig);
}

TEST(a_keyboard_with_stray_axes_is_no_stick)
{
    struct gadget keyboard = gadget_keyboard;

    keyboard.axes[0] = gadget_encoder.axes[0];
    keyboard.axes[1] = gadget_encoder.axes[1];

    struct rig *rig = rig_create(&keyboard);

    assert_frame(rig, "", AT(255, 255));
    rig_destroy(rig);
}

TEST(unplugging_releases_the_stick_and_the_buttons)
{
    struct rig *rig = rig_create(&gadget_gamepad);

    FRAME(rig, AXIS(ABS_HAT0X, -1), KEY(BTN_START, 1));
    decoder_release_all(rig->playback.decoder, rig->time);
    assert_string_equal(transcript_take(&rig->heard), "stick 0.00 0.00, release BTN_START");
    rig_destroy(rig);
}

TEST(an_overflow_in_a_recording_releases_the_keys)
{
    struct rig *rig = rig_create(&gadget_keyboard);

    FRAME(rig, KEY(KEY_LEFT, 1));
    assert_frame(rig, "release KEY_LEFT", KEY(KEY_Q, 1), SYN(SYN_DROPPED), KEY(KEY_5, 1));
    assert_frame(rig, "press KEY_LEFT", KEY(KEY_LEFT, 1));
    rig_destroy(rig);
}

static struct step random_step(struct rng *rng, const struct gadget *gadget)
{
    static const int values[] = { -1, 0, 0, 1, 1, 2, 3, 500, 999, 70000, INT32_MIN, INT32_MAX };
    int value = values[rng_below(rng, ARRAY_COUNT(values))];

    switch (rng_below(rng, 8)) {
    case 0:
        return KEY(gadget->keys[rng_below(rng, 4)], value);
    case 1:
        return REL(rng_below(rng, 2), value);
    case 2:
        return SYN(rng_chance(rng, 0.01f) ? SYN_DROPPED : SYN_MT_REPORT);
    default:
        return AXIS(gadget->axes[rng_below(rng, 7)].code, value);
    }
}

TEST(no_stream_of_events_leaves_anything_held_or_out_of_range)
{
    const struct gadget *const gadgets[] = {
        &gadget_multitouch, &gadget_protocol_a, &gadget_single_touch,   &gadget_button_panel,
        &gadget_pen,        &gadget_touchpad,   &gadget_absolute_mouse, &gadget_mouse,
        &gadget_keyboard,   &gadget_encoder,    &gadget_gamepad,
    };
    struct rng rng = rng_seed(1);

    for (size_t i = 0; i < ARRAY_LEN(gadgets); i++) {
        struct rig *rig = rig_create(gadgets[i]);
        const struct player_event *last = &rig->heard.last;

        for (int frame = 0; frame < 1000; frame++) {
            struct step steps[200];
            int count = rng_below(&rng, frame % 10 ? 12 : ARRAY_COUNT(steps));

            for (int j = 0; j < count; j++)
                steps[j] = random_step(&rng, gadgets[i]);
            steps[count] = SYN(SYN_REPORT);
            rig_send(rig, steps);
            assert_true(rig->heard.held >= 0);
            assert_true(last->type == INPUT_NUDGE ||
                        (fabsf(last->at.x) <= 1 && fabsf(last->at.y) <= 1));
        }
        assert_true(last->time > 0);
        decoder_release_all(rig->playback.decoder, rig->time);
        assert_int_equal(rig->heard.held, 0);
        rig_destroy(rig);
    }
}
