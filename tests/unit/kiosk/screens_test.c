/* What must hold on every screen, in every shape, for every visitor to be able to use it. */
#include <stdlib.h>

#include "daemon/theme/picture_check.h"
#include "kiosk/service/page.h"
#include "kiosk/widgets/overlays.h"
#include "render/renderer.h"
#include "support/scratch.h"
#include "support/test.h"

/* 110 pixels on a screen of 1080 lines. */
#define LEAST_TARGET (110.0f * FIELD_SHORT_SIDE / 1080)

enum { PIXELS = 320 * 320 };

static const struct screen *const visitor_screens[] = {
    &screen_title, &screen_demo,  &screen_best,      &screen_menu, &screen_language,
    &screen_coin,  &screen_hint,  &screen_countdown, &screen_play, &screen_game_over,
    &screen_name,  &screen_badge, &screen_scores,    NULL,
};
static const struct screen *const operator_screens[] = {
    &screen_pin,    &screen_service,    &screen_sections,  &screen_settings,
    &screen_games,  &screen_editor,     &screen_books,     &screen_moderation,
    &screen_health, &screen_sound_test, &screen_calibrate, NULL,
};
static const struct panel panels[] = {
    { .width = 320, .height = 180 },
    { .width = 180, .height = 320 },
    { .width = 180, .height = 180 },
};

static struct cabinet {
    struct settings settings;
    struct renderer *renderer;
    struct loaded_theme *theme;
    struct kiosk *kiosk;
    struct draw_list list;
    uint32_t pixels[PIXELS];
} cabinet;

static struct kiosk *open_cabinet(struct panel panel, const char *const *assignments)
{
    struct error err;

    settings_init(&cabinet.settings, game_ids);
    for (; *assignments; assignments++)
        assert_true(settings_assign(&cabinet.settings, *assignments, &err));
    if (!cabinet.renderer)
        cabinet.renderer = renderer_create(test_assets_dir(), &err);
    kiosk_destroy(cabinet.kiosk);
    theme_free(cabinet.theme);
    cabinet.theme = theme_load(&(struct theme_sources){
        &cabinet.settings, scratch_join(test_assets_dir(), "mousehole.conf").text,
        test_assets_dir(), cabinet.renderer });
    theme_check_pictures(cabinet.theme);
    assert_int_equal(cabinet.theme->faults.count, 0);
    renderer_set_theme(cabinet.renderer, cabinet.theme->folder.text);
    cabinet.kiosk = kiosk_create(&cabinet.settings, cabinet.theme->levels, 1);
    kiosk_set_theme(cabinet.kiosk, &cabinet.theme->shown);
    kiosk_set_panel(cabinet.kiosk, panel);
    for (int i = 0; i < GAME_COUNT * PERIOD_COUNT; i++)
        cabinet.kiosk->reports.tables[i / PERIOD_COUNT][false][i % PERIOD_COUNT] =
            (struct score_table){ 4,
                                  { { 1, 90, .name = "AAA" },
                                    { 2, .value = 80 },
                                    { 3, .value = 70 },
                                    { 4, .value = 60 } } };
    return cabinet.kiosk;
}

#define OPEN_CABINET(panel, ...) open_cabinet(panel, (const char *const[]){ __VA_ARGS__, NULL })

static void show(struct kiosk *kiosk, const struct screen *screen, int ticks)
{
    kiosk->service.editing = &settings_table[1];
    kiosk_cut(kiosk, screen);
    kiosk->round.status.ending = screen == &screen_game_over ? "Game over!" : NULL;
    kiosk->ticks = ticks;
    kiosk_draw(kiosk, 0, &cabinet.list);
    assert_false(cabinet.list.overflowed);
}

static void paint(const struct draw_list *list)
{
    const struct view *view = kiosk_view(cabinet.kiosk);

    renderer_set_view(cabinet.renderer, view);
    renderer_prepare(cabinet.renderer, list);
    renderer_snapshot(cabinet.renderer, &(struct pixels){ .data = (void *)cabinet.pixels,
                                                          .width = view->panel_width,
                                                          .height = view->panel_height,
                                                          .pitch = view->panel_width * 4,
                                                          .format = PIXELS_XRGB8888 });
}

static void check_targets(struct kiosk *kiosk, const struct screen *const *screens)
{
    for (; *screens; screens++) {
        show(kiosk, *screens, 0);

        struct hotspots spots = kiosk_hotspots(kiosk);
        struct vec field = kiosk->view.field;
        float highest = (*screens)->for_operator ? 0 : field.y / 3;

        for (const struct hotspot *spot = spots.spots; spot < spots.spots + spots.count; spot++) {
            struct box box = spot->box;
            float width = fminf(box_right(box), field.x) - fmaxf(box_left(box), 0);
            float height = fminf(box_bottom(box), field.y) - fmaxf(box_top(box), highest);

            if (fminf(width, height) < LEAST_TARGET)
                fail_msg("%s of %s: %gx%g in reach on %gx%g", spot->name, (*screens)->name, width,
                         height, field.x, field.y);
            for (const struct hotspot *other = spots.spots; other < spot; other++)
                if (boxes_overlap(box_grow(box, -0.5f), other->box))
                    fail_msg("%s covers %s", spot->name, other->name);
        }
    }
}

TEST(touch_targets_are_large_apart_and_in_the_lower_two_thirds)
{
    static const char *const offers[] = { "game.enabled=all", "game.enabled=sky" };
    static const struct panel shapes[] = {
        { .width = 1920, .height = 1080 }, { .width = 1080, .height = 1920 },
        { .width = 800, .height = 480 },   { .width = 1024, .height = 768 },
        { .width = 768, .height = 1024 },  { .width = 720, .height = 720 },
        { .width = 2520, .height = 1080 }, { .width = 1080, .height = 2520 },
    };

    for (size_t offer = 0; offer < ARRAY_LEN(offers); offer++) {
        struct kiosk *kiosk = OPEN_CABINET(shapes[0], offers[offer], "access.reach=button",
                                           "kiosk.language=en,es,fr,de");

        for (size_t i = 0; i < ARRAY_LEN(shapes); i++) {
            kiosk_set_panel(kiosk, shapes[i]);
            check_targets(kiosk, visitor_screens);
            check_targets(kiosk, operator_screens);
        }
    }
}

/* Against what is painted beneath the words, or their outline. Returns how many it checked. */
static int check_contrast(const struct kiosk *kiosk, int first_item)
{
    static struct draw_list wordless;
    const struct draw_list *list = &cabinet.list;
    int checked = 0;

    wordless = *list;
    for (int i = 0; i < list->count; i++)
        if (list->items[i].kind == DRAW_TEXT)
            wordless.items[i] = (struct draw_item){ .kind = DRAW_FILL };
    paint(&wordless);
    for (const struct draw_item *item = list->items + first_item; item < list->items + list->count;
         item++) {
        if (item->kind != DRAW_TEXT)
            continue;

        struct vec at = view_to_panel(&kiosk->view, item->box.centre);
        int x = (int)(at.x * (float)kiosk->panel.width),
            y = (int)(at.y * (float)kiosk->panel.height);
        color ground =
            item->text.style.outlined ? COLOR_INK : cabinet.pixels[y * kiosk->panel.width + x];
        float contrast = color_contrast(item->text.style.fill, ground);

        if (contrast < READABLE_CONTRAST)
            fail_msg("\"%s\" on %s has a contrast of %.2f", draw_item_text(list, item),
                     kiosk->screen->name, contrast);
        checked++;
    }
    return checked;
}

TEST(contrast_is_measured_as_wcag_has_it)
{
    assert_near(color_contrast(COLOR_BLACK, COLOR_WHITE), 21, 0.001);
    assert_near(color_contrast(COLOR_WHITE, 0xff767676), 4.54, 0.005);
}

TEST(text_has_a_contrast_of_four_and_a_half)
{
    static const char *const themes[] = { "theme.folder=auto", "theme.folder=themes/harbour" };

    for (size_t i = 0; i < ARRAY_LEN(themes); i++) {
        struct kiosk *kiosk =
            OPEN_CABINET(panels[0], themes[i], "coins.free_play=no", "kiosk.language=en,de,fr");
        int checked = 0;

        for (const struct screen *const *screen = operator_screens; *screen; screen++) {
            show(kiosk, *screen, SECONDS(2));
            checked += check_contrast(kiosk, 0);
        }
        for (const struct screen *const *screen = visitor_screens; *screen; screen++) {
            show(kiosk, *screen, SECONDS(2));
            checked += check_contrast(kiosk, 0);
        }
        show(kiosk, &screen_name, 0);

        int beneath = cabinet.list.count;

        kiosk->idle_ticks = SECONDS(35);
        kiosk_draw(kiosk, 0, &cabinet.list);
        assert_int_equal(check_contrast(kiosk, beneath), 2);
        assert_true(checked > 200);
    }
}

static bool looks_the_same_later(struct kiosk *kiosk, const struct screen *screen)
{
    static uint32_t before[PIXELS];

    show(kiosk, screen, SECONDS(1));
    paint(&cabinet.list);
    memcpy(before, cabinet.pixels, sizeof(before));
    show(kiosk, screen, SECONDS(3.7));
    paint(&cabinet.list);
    return memcmp(before, cabinet.pixels, sizeof(before)) == 0;
}

TEST(with_reduced_motion_nothing_moves_for_show)
{
    static const struct screen *const lively[] = { &screen_title,     &screen_best, &screen_menu,
                                                   &screen_game_over, &screen_name, &screen_badge };
    struct kiosk *kiosk = OPEN_CABINET(panels[0], "access.reduced_motion=no");

    kiosk_start_round(kiosk, 1);
    kiosk->result.score.id = 1;
    for (size_t i = 0; i < 2 * ARRAY_LEN(lively); i++) {
        cabinet.settings.access.reduced_motion = i % 2;
        assert_int_equal(looks_the_same_later(kiosk, lively[i / 2]), i % 2);
    }

    int still_items = cabinet.list.count;

    kiosk_go(kiosk, &screen_menu);
    kiosk_tick(kiosk);
    kiosk_draw(kiosk, 0, &cabinet.list);
    assert_true(cabinet.list.calm);
    assert_int_equal(cabinet.list.count, still_items + 1); /* a fade, and no stripes */
}

static bool much_the_same(uint32_t a, uint32_t b)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > 8)
            return false;
    return true;
}

static bool is_bright(uint32_t pixel)
{
    return color_contrast(pixel, COLOR_BLACK) > 2;
}

/* The most seconds on end that a bright pixel keeps its colour, over two laps of attract mode. */
static int longest_stillness(struct kiosk *kiosk)
{
    static uint32_t held[PIXELS];
    static int since[PIXELS];
    int longest = 0;

    memset(held, 0, sizeof(held));
    for (int tick = 0; kiosk->laps < 2; tick++) {
        kiosk_tick(kiosk);
        if (tick % SECONDS(2) != 0 && kiosk->wipe_ticks != WIPE_TICKS / 2)
            continue;
        kiosk_draw(kiosk, 0, &cabinet.list);
        paint(&cabinet.list);
        for (int i = 0; i < kiosk->panel.width * kiosk->panel.height; i++) {
            if (!much_the_same(held[i], cabinet.pixels[i])) {
                held[i] = cabinet.pixels[i];
                since[i] = tick;
            } else if (tick - since[i] > longest && is_bright(held[i])) {
                longest = tick - since[i];
            }
        }
    }
    return longest / TICKS_PER_SECOND;
}

TEST(nothing_in_attract_mode_stays_still_for_more_than_twenty_seconds)
{
    assert_in_range(longest_stillness(OPEN_CABINET(panels[0], "coins.free_play=no")), 8, 20);
    assert_in_range(
        longest_stillness(OPEN_CABINET(panels[1], "access.reduced_motion=yes", "game.enabled=stars",
                                       "theme.folder=themes/harbour")),
        8, 20);
}

TEST(the_logo_is_somewhere_else_on_each_lap)
{
    struct kiosk *kiosk = OPEN_CABINET(panels[2], "game.enabled=stars");
    struct vec last = { 0 };

    for (int lap = 0; lap < 5; lap++) {
        const struct draw_item *logo = cabinet.list.items;

        while (kiosk->screen != &screen_title || kiosk->ticks != SECONDS(1))
            kiosk_tick(kiosk);
        kiosk_draw(kiosk, 0, &cabinet.list);
        while (logo->kind != DRAW_PICTURE || strcmp(logo->picture.name, "kiosk/logo") != 0)
            logo++;
        assert_true(vec_distance(logo->box.centre, last) > 4);
        last = logo->box.centre;
        kiosk_tick(kiosk);
    }
}

TEST(a_slow_game_glides_through_the_ticks_that_it_sits_out)
{
    struct kiosk *kiosk = OPEN_CABINET(panels[0], "game.difficulty=classic");
    struct vec last = { 0 };

    kiosk_cut(kiosk, &screen_menu);
    kiosk->preferences.slow = true;
    kiosk_start_round(kiosk, 1);
    kiosk_cut(kiosk, &screen_play);
    for (int frame = 0; frame < 20; frame++) {
        const struct draw_item *cat = cabinet.list.items;

        if (frame % 2 == 0)
            kiosk_tick(kiosk);
        kiosk_draw(kiosk, frame % 2 ? 0 : 0.5f, &cabinet.list);
        /* Its shadow, which does not bounce. */
        for (const struct draw_item *item = cat; item < cabinet.list.items + cabinet.list.count;
             item++)
            if (item->kind == DRAW_PICTURE && strcmp(item->picture.name, "common/shadow") == 0 &&
                vec_distance(item->box.centre, vec(200, 100)) < 80)
                cat = item;
        /* It walks 2 units a tick, and there are two frames to each half of one. */
        if (frame > 4)
            assert_near(vec_distance(cat->box.centre, last), 0.5, 0.01);
        last = cat->box.centre;
    }
}
