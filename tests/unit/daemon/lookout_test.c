#include "daemon/frames/lookout.h"

#include "games/list.h"
#include "support/assets.h"
#include "support/test.h"

static struct {
    struct settings settings;
    void *levels[GAME_COUNT];
    struct kiosk *kiosk;
    struct renderer *renderer;
    struct lookout *lookout;
    struct draw_list frame;
} t;

static void open_kiosk(void)
{
    struct error err;

    settings_init(&t.settings, game_ids);
    t.kiosk = kiosk_create(&t.settings, t.levels, 7);
    t.renderer = renderer_create(test_assets_dir(), &err);
    t.lookout = lookout_create();
    assert_non_null(t.renderer);
    kiosk_set_panel(t.kiosk, (struct panel){ .width = 800, .height = 480 });
    renderer_set_view(t.renderer, kiosk_view(t.kiosk));
}

static void close_kiosk(void)
{
    lookout_destroy(t.lookout);
    renderer_destroy(t.renderer);
    kiosk_destroy(t.kiosk);
}

/* How many of the coming frame's items are not ready. */
static int count_unready(void)
{
    renderer_settle(t.renderer);
    kiosk_draw(t.kiosk, 0, &t.frame);
    return renderer_expect(t.renderer, &t.frame, ODDS_CERTAIN);
}

TEST(a_new_service_page_waits_one_frame_for_its_text_and_nothing_else_ever_waits)
{
    open_kiosk();
    assert_false(lookout_holds_frame(t.lookout, t.kiosk, t.renderer));
    kiosk_open_service(t.kiosk);
    assert_true(lookout_holds_frame(t.lookout, t.kiosk, t.renderer));
    assert_false(lookout_holds_frame(t.lookout, t.kiosk, t.renderer));
    assert_int_equal(count_unready(), 0);
    assert_false(lookout_holds_frame(t.lookout, t.kiosk, t.renderer));
    close_kiosk();
}

TEST(the_frame_that_brings_new_scenery_has_nothing_left_to_make)
{
    int changes = 0;

    open_kiosk();
    for (int tick = 0; tick < SECONDS(12); tick++) {
        kiosk_tick(t.kiosk);
        kiosk_draw(t.kiosk, 0, &t.frame);
        if (tick > 0 && !renderer_shows_scenery(t.renderer, &t.frame)) {
            assert_int_equal(count_unready(), 0);
            changes++;
        }
        renderer_prepare(t.renderer, &t.frame);
        lookout_scan(t.lookout, t.kiosk, t.renderer);
        renderer_settle(t.renderer);
    }
    assert_true(changes > 0);
    close_kiosk();
}
