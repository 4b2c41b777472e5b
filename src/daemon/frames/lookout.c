#include "daemon/frames/lookout.h"

#include <stdlib.h>

#include "kiosk/forecast.h"

enum {
    /* So what comes on a timer is seen at least a quarter of a second early. */
    HORIZON_TICKS = 24,
    FRAMES_BETWEEN_SCANS = 8,
    /* A new screen is hidden for a moment by the wipe, and then brings many things at once. */
    NEW_SCREEN_STRIDE = 4,
};

struct lookout {
    struct forecast *forecast;
    const char *screen, *page;
    int frames_to_scan;
    struct draw_list list;
};

struct lookout *lookout_create(void)
{
    struct lookout *lookout = allocate(1, sizeof(*lookout));

    lookout->forecast = forecast_create();
    return lookout;
}

void lookout_destroy(struct lookout *lookout)
{
    if (!lookout)
        return;
    forecast_destroy(lookout->forecast);
    free(lookout);
}

void lookout_scan(struct lookout *lookout, const struct kiosk *kiosk, struct renderer *renderer)
{
    struct kiosk_status status = kiosk_status(kiosk);
    bool new_screen = status.screen != lookout->screen || status.page != lookout->page;
    int stride = new_screen ? NEW_SCREEN_STRIDE : HORIZON_TICKS;

    if (!new_screen && !count_down(&lookout->frames_to_scan))
        return;
    lookout->screen = status.screen;
    lookout->page = status.page;
    lookout->frames_to_scan = FRAMES_BETWEEN_SCANS;
    forecast_start(lookout->forecast, kiosk);
    for (int ahead = stride; ahead <= HORIZON_TICKS; ahead += stride) {
        forecast_draw(lookout->forecast, stride, &lookout->list);
        renderer_expect(renderer, &lookout->list);
    }
}
