#include "daemon/frames/lookout.h"

#include <stdlib.h>

#include "kiosk/forecast.h"

enum {
    /* So what comes on a timer is seen at least a quarter of a second early. */
    HORIZON_TICKS = 24,
    FRAMES_BETWEEN_SCANS = 8,
    /* Less than the shortest slide, so that it never looks past one. */
    SLIDE_HORIZON_TICKS = SECONDS(2.75),
    /* A new screen is hidden for a moment by the wipe, and then brings many things at once. */
    NEW_SCREEN_STRIDE = 4,
    /* New scenery is painted in full once for each buffer. */
    REPAINTS = 2,
    /* More than a moving finger or a changing number brings. */
    PAGEFUL = 3,
};

struct lookout {
    struct forecast *forecast;
    const char *screen, *page;
    int frames_to_scan;
    bool held;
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

bool lookout_holds_frame(struct lookout *lookout, const struct kiosk *kiosk,
                         struct renderer *renderer)
{
    if (lookout->held || !kiosk_status(kiosk).in_service)
        return lookout->held = false;
    kiosk_draw(kiosk, 0, &lookout->list);
    renderer_set_view(renderer, kiosk_view(kiosk));
    return lookout->held = renderer_expect(renderer, &lookout->list, ODDS_CERTAIN) >= PAGEFUL;
}

static void expect_after(struct lookout *lookout, int ticks, struct renderer *renderer)
{
    forecast_draw(lookout->forecast, ticks, &lookout->list);
    renderer_expect(renderer, &lookout->list, ODDS_LIKELY);
}

/* The frames that repaint everything have no time to make poses as well. */
static void rehearse_new_scenery(struct lookout *lookout, const struct kiosk *kiosk,
                                 struct renderer *renderer)
{
    int repaints = 0;

    forecast_start(lookout->forecast, kiosk);
    for (int ahead = 1; ahead <= FRAMES_BETWEEN_SCANS + REPAINTS && repaints < REPAINTS; ahead++) {
        forecast_draw(lookout->forecast, 1, &lookout->list);
        if (renderer_shows_scenery(renderer, &lookout->list))
            continue;
        renderer_expect(renderer, &lookout->list, ODDS_CERTAIN);
        repaints++;
    }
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
    for (int ahead = stride; ahead <= HORIZON_TICKS; ahead += stride)
        expect_after(lookout, stride, renderer);
    if (!renderer_shows_scenery(renderer, &lookout->list))
        rehearse_new_scenery(lookout, kiosk, renderer);
    else if (forecast_awaits_slide(kiosk))
        expect_after(lookout, SLIDE_HORIZON_TICKS - HORIZON_TICKS, renderer);
}
