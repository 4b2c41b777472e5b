#include "daemon/frames/picture.h"

#include <string.h>

#include "base/clock.h"

static bool names_same_screen(const struct display_settings *a, const struct display_settings *b)
{
    return strcmp(a->device, b->device) == 0 && strcmp(a->connector, b->connector) == 0 &&
           strcmp(a->mode, b->mode) == 0;
}

bool picture_open_display(struct daemon *daemon, struct error *err)
{
    const struct options *options = daemon->options;
    struct display_settings *chosen = &daemon->display_opened_with;
    bool unseen = options->script && options->display == DISPLAY_AUTO;

    if (daemon->display) {
        if (!display_info(daemon->display)->local ||
            names_same_screen(chosen, &daemon->settings->display))
            return true;
        display_close(daemon->display);
    }
    *chosen = daemon->settings->display;
    daemon->display = display_open(daemon->loop,
                                   &(struct display_options){
                                       .kind = unseen ? DISPLAY_HEADLESS : options->display,
                                       .width = options->width,
                                       .height = options->height,
                                       .device = chosen->device,
                                       .connector = chosen->connector,
                                       .mode = chosen->mode,
                                       .unpaced = options->script != NULL,
                                   },
                                   daemon->listener, err);
    if (!daemon->display)
        return false;
    display_set_power(daemon->display, !daemon->asleep);
    picture_fit_display(daemon);
    return true;
}

void picture_fit_display(struct daemon *daemon)
{
    const struct display_info *info = display_info(daemon->display);

    if (info->width > 0)
        kiosk_set_panel(daemon->kiosk, (struct panel){ info->width, info->height, info->width_mm,
                                                       info->rotation });
}

static bool prepare(struct daemon *daemon, float lag)
{
    kiosk_draw(daemon->kiosk, lag, &daemon->frame);
    renderer_set_view(daemon->renderer, kiosk_view(daemon->kiosk));
    return renderer_prepare(daemon->renderer, &daemon->frame);
}

void picture_draw(struct daemon *daemon, float lag)
{
    usec start = clock_now();
    struct damage_rects damage;
    struct pixels buffer;

    if (!prepare(daemon, lag) && !display_is_blank(daemon->display))
        return;
    if (!display_acquire(daemon->display, &buffer))
        return;
    renderer_paint(daemon->renderer, &buffer, &damage);
    display_present(daemon->display, &damage);
    frame_times_add(&daemon->frame_times, clock_now() - start);
}

struct pixels picture_snapshot_format(const struct daemon *daemon)
{
    const struct view *view = kiosk_view(daemon->kiosk);

    return (struct pixels){
        .width = view->panel_width,
        .height = view->panel_height,
        .pitch = view->panel_width * 4,
        .format = PIXELS_XRGB8888,
    };
}

void picture_snapshot(struct daemon *daemon, const struct pixels *picture)
{
    prepare(daemon, 0);
    renderer_snapshot(daemon->renderer, picture);
}
