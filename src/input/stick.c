#include "input/stick.h"

/* Worn sticks rest much further out than the flat zone that they declare. */
#define LEAST_DEAD_ZONE 0.25f
#define MOST_DEAD_ZONE 0.5f

static float deflection(const struct input_absinfo *axis, int value)
{
    double reach = ((double)axis->maximum - axis->minimum) / 2;

    if (reach == 0)
        return 0;

    float lean = clamp((float)(((double)value - axis->minimum) / reach - 1), -1, 1);
    float dead = clamp((float)(axis->flat / reach), LEAST_DEAD_ZONE, MOST_DEAD_ZONE);

    return fabsf(lean) <= dead ? 0 : copysignf((fabsf(lean) - dead) / (1 - dead), lean);
}

/* Other axes are left alone: on many pads they are triggers, which rest at one end. */
static struct vec *pair_of(struct stick *stick, int code)
{
    if (code == ABS_X || code == ABS_Y)
        return &stick->axes;
    if (code >= ABS_HAT0X && code <= ABS_HAT3Y)
        return &stick->hats[(code - ABS_HAT0X) / 2];
    return NULL;
}

void stick_feed(struct stick *stick, const struct libevdev *evdev, const struct input_event *event)
{
    struct vec *pair = event->type == EV_ABS ? pair_of(stick, event->code) : NULL;

    if (!pair)
        return;

    float lean = deflection(libevdev_get_abs_info(evdev, event->code), event->value);

    if (event->code % 2 == 0)
        pair->x = lean;
    else
        pair->y = lean;
}

struct vec stick_direction(const struct stick *stick)
{
    for (size_t i = 0; i < ARRAY_LEN(stick->hats); i++) {
        if (!vec_is_zero(stick->hats[i]))
            return stick->hats[i];
    }
    return stick->axes;
}
