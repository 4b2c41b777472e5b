/* No game flashes more than three times a second, on the frames of the bots' play. */
#include "games/list.h"
#include "render/renderer.h"
#include "scene/motion.h"
#include "support/flashes.h"
#include "support/probe.h"
#include "support/test.h"

enum { WIDTH = 192, HEIGHT = 108, VIEW = HEIGHT * 341 / 768 + 1 };

static uint32_t frame[WIDTH * HEIGHT];

/* A 4:3 patch that swings between two colours for three seconds, by a cut or by a fade. */
static float area_of_strobe(color from, color to, float hertz, int side, bool fades)
{
    struct flashes *flashes = flashes_create(WIDTH, HEIGHT);

    for (int tick = 0; tick < SECONDS(3); tick++) {
        float swing = fabsf(remainderf((float)tick * hertz / TICKS_PER_SECOND + 0.01f, 1)) * 2;
        color shown = 0;

        for (int shift = 0; shift < 24; shift += 8)
            shown |= (color)lerp((float)(from >> shift & 0xff), (float)(to >> shift & 0xff),
                                 fades ? swing : roundf(swing))
                     << shift;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            frame[i] = i % WIDTH < side && i / WIDTH < side * 3 / 4 ? shown : from;
        flashes_add(flashes, frame);
    }
    float area = flashes_worst_area(flashes);

    flashes_destroy(flashes);
    return area;
}

TEST(the_measure_catches_four_flashes_a_second_and_passes_three)
{
    for (int fades = 0; fades <= 1; fades++) {
        assert_near(area_of_strobe(COLOR_BLACK, COLOR_WHITE, 4, VIEW, fades), 1, 0);
        assert_near(area_of_strobe(COLOR_BLACK, COLOR_WHITE, 3, VIEW, fades), 0, 0);
    }
}

TEST(the_measure_weighs_area_depth_and_red)
{
    const color red = 0xff0000;
    const color grey_as_light = 0x7f7f7f;

    assert_near(area_of_strobe(COLOR_BLACK, COLOR_WHITE, 10, VIEW / 2, false), 0.25, 0);
    assert_near(area_of_strobe(0x606060, 0x707070, 10, VIEW, false), 0, 0);
    assert_near(area_of_strobe(0xebebeb, COLOR_WHITE, 10, VIEW, false), 0, 0);
    assert_near(area_of_strobe(red, grey_as_light, 10, VIEW, false), 1, 0);
}

/* Plays to the end, and on through the last animations. */
static float area_of_play(const struct game *game, enum strategy strategy)
{
    struct match match =
        match_start(game, (struct game_setup){ 1, .difficulty = DIFFICULTY_NORMAL, .best = 5 });
    struct view view =
        view_create((struct mounting){ WIDTH, HEIGHT, .rotation = 0 }, match.setup.field);
    struct pixels panel = { frame, WIDTH, HEIGHT, WIDTH * 4, PIXELS_XRGB8888, 0 };
    struct flashes *flashes = flashes_create(WIDTH, HEIGHT);
    struct damage_rects damage;
    struct error err;
    struct renderer *renderer = renderer_create(test_assets_dir(), &err);

    assert_non_null(renderer);
    renderer_set_view(renderer, &view);
    for (int after = 0; after < SECONDS(2); after += match_status(&match).ending != NULL) {
        match_tick(&match, match_input(&match, strategy));
        if (renderer_prepare(renderer, match_draw(&match)))
            renderer_paint(renderer, &panel, &damage);
        panel.age = 1;
        flashes_add(flashes, frame);
    }
    float area = flashes_worst_area(flashes);

    renderer_destroy(renderer);
    flashes_destroy(flashes);
    match_free(&match);
    return area;
}

/* It fades in and out over the town, so its pixels cross the threshold at different times. */
static void draw_with_strobe(const void *state, struct draw_list *list)
{
    float ticks = game_stars.status(state).timer * TICKS_PER_SECOND;

    game_stars.draw(state, list);
    draw_fill(list, box_at(vec(400, 520), 190, 190),
              color_with_opacity(COLOR_WHITE, 0.4f + 0.4f * wave(ticks, 4)));
}

TEST(a_strobe_slipped_into_a_game_is_caught)
{
    struct game strobing = game_stars;

    strobing.draw = draw_with_strobe;
    assert_true(area_of_play(&strobing, STRATEGY_STAND) > HAZARDOUS_AREA);
}

TEST(no_game_flashes_more_than_three_times_a_second)
{
    for (const struct game *const *game = games; *game; game++) {
        float area = area_of_play(*game, STRATEGY_EXPERT);

        print_message("%s: at worst %.0f%% of a field of view\n", (*game)->id, 100 * area);
        assert_true(area < HAZARDOUS_AREA);
    }
}
