#include "input/touchpad.h"

#include "input/evdev.h"

#define PAD_WIDTH 1600.0f /* in mouse counts */
#define TAP_TRAVEL (PAD_WIDTH * 0.03f)
#define TAP_TIME (180 * USEC_PER_MSEC)
/* A pad that follows one finger leaps when a second lands. */
#define LEAP (PAD_WIDTH * 0.25f)

struct touchpad touchpad_start(const struct libevdev *evdev)
{
    int x = evdev_has_axis(evdev, ABS_X) ? ABS_X : ABS_MT_POSITION_X;
    int y = evdev_has_axis(evdev, ABS_Y) ? ABS_Y : ABS_MT_POSITION_Y;
    int x_per_mm = libevdev_get_abs_resolution(evdev, x);
    int y_per_mm = libevdev_get_abs_resolution(evdev, y);
    double shape = evdev_axis_steps(evdev, y) / evdev_axis_steps(evdev, x);

    if (x_per_mm > 0 && y_per_mm > 0)
        shape *= (double)x_per_mm / y_per_mm;
    return (struct touchpad){ .size = vec(PAD_WIDTH, PAD_WIDTH * (float)shape) };
}

/* The finger that moved most steers, so that a resting thumb does not hold the cursor. */
static struct vec longest_slide(const struct touchpad *pad, const struct contacts *before,
                                const struct contacts *now)
{
    struct vec longest = { 0 };

    for (int i = 0; i < now->count; i++) {
        const struct contact *was = contacts_find(before, &now->list[i]);

        if (!was)
            continue;

        struct vec share = vec_sub(now->list[i].raw, was->raw);
        struct vec slide = vec(share.x * pad->size.x, share.y * pad->size.y);

        if (vec_length(slide) > vec_length(longest) && vec_length(slide) < LEAP)
            longest = slide;
    }
    return longest;
}

struct touchpad_action touchpad_step(struct touchpad *pad, const struct contacts *before,
                                     const struct contacts *now, bool clicked, usec time)
{
    struct touchpad_action action = { .nudge = longest_slide(pad, before, now) };

    if (before->count == 0 && now->count > 0)
        *pad = (struct touchpad){ .size = pad->size, .landed = time, .may_tap = true };
    pad->travel = vec_add(pad->travel, action.nudge);
    if (clicked || vec_length(pad->travel) > TAP_TRAVEL || time - pad->landed > TAP_TIME)
        pad->may_tap = false;
    action.tap = pad->may_tap && before->count > 0 && now->count == 0;
    return action;
}
