#include "daemon/frames/lookout.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "games/list.h"
#include "render/pictures/png.h"
#include "support/assets.h"
#include "support/scratch.h"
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

static void show_frame(void)
{
    kiosk_draw(t.kiosk, 0, &t.frame);
    renderer_prepare(t.renderer, &t.frame);
    lookout_scan(t.lookout, t.kiosk, t.renderer);
    renderer_settle(t.renderer);
}

static void play_for(int ticks)
{
    while (ticks-- > 0) {
        kiosk_tick(t.kiosk);
        show_frame();
    }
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
        show_frame();
    }
    assert_true(changes > 0);
    close_kiosk();
}

TEST(a_slide_is_decoded_two_seconds_before_it_shows)
{
    static const struct theme theme = { .slide_count = 1,
                                        .slide_seconds = 3,
                                        .slides = { "slide" } };
    static uint32_t shown[480][800];
    struct scratch_path folder = scratch_folder();
    struct scratch_path file = scratch_join(folder.text, "pictures/slide.png");
    struct error err;

    assert_int_equal(mkdir(scratch_join(folder.text, "pictures").text, 0700), 0);
    assert_true(
        png_save(file.text, &(struct pixels){ &(color){ COLOR_TEAL }, 1, 1, .pitch = 4 }, &err));
    open_kiosk();
    renderer_set_theme(t.renderer, folder.text);
    kiosk_set_theme(t.kiosk, &theme);
    while (strcmp(kiosk_status(t.kiosk).page, "scores") != 0)
        kiosk_tick(t.kiosk);
    play_for(SECONDS(6));
    assert_int_equal(unlink(file.text), 0);
    play_for(SECONDS(3));
    renderer_snapshot(t.renderer, &(struct pixels){ shown, 800, 480, .pitch = sizeof(shown[0]) });
    assert_int_equal(shown[240][400], COLOR_TEAL);
    close_kiosk();
}
