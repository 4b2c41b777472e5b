/* Everything in Star Catcher that moves. */
#include "games/figure.h"
#include "games/hud.h"
#include "games/stars/stars.h"

enum { MOOD_TICKS = SECONDS(0.6), MOUSE_RAISED = ROOF_HEIGHT + 52, TWINKLES = 7 };

static void draw_twinkles(struct draw_list *list, float now)
{
    struct rng places = rng_seed(TWINKLES);
    struct box sky =
        box_edges(20, hud_height(list->field), list->field.x - 20, list->field.y - 380);

    for (int i = 0; i < TWINKLES; i++)
        draw_posed(
            list, "stars/twinkle", rng_point(&places, sky),
            (struct pose){ .fade = 0.6f +
                                   0.4f * stepped(bob(flourish(list, now), (float)i * 0.37f), 4) });
}

/* Shows where a drop will come down, more firmly as it nears. */
static void draw_landing_mark(const struct drop *drop, float now, struct draw_list *list)
{
    struct vec at = vec(drop_place(drop, (float)drop->lands).x, list->field.y - ROOF_HEIGHT);
    float near = progress(now - (float)drop->appears, drop->lands - drop->appears);

    draw_posed(list, drop->kind == DROP_JUNK ? "stars/junk-mark" : "stars/pool", at,
               (struct pose){ .fade = 1 - stepped(near, 4) });
}

static void draw_star(const struct drop *drop, struct vec at, struct pose pose, float now,
                      struct draw_list *list)
{
    float falling = now - (float)drop->falls;
    bool lost = at.y > list->field.y - BASKET_RAISED;

    draw_posed(list, "stars/trail", vec_offset(at, 0, -46),
               (struct pose){ .fade = 1 - progress(falling, SECONDS(0.3)) });
    draw_posed(list, "stars/halo", at, (struct pose){ .scale = pose.scale });
    draw_posed(list,
               lost          ? "stars/star-lost"
               : falling < 0 ? "stars/star-asleep"
                             : "stars/star",
               at, pose);
}

static void draw_comet(const struct drop *drop, struct vec at, struct pose pose, float now,
                       struct draw_list *list)
{
    float heading = roundf(vec_angle(drop->velocity) * 16) / 16;

    /* The tail shows which way it will go, even while it hangs. */
    draw_posed(list, "stars/comet-tail", vec_sub(at, vec_polar(heading, 50)),
               (struct pose){
                   .angle = heading,
                   .fade = 1 - progress(now - (float)drop->appears, SECONDS(0.3)),
               });
    draw_posed(list, "stars/comet", at, pose);
}

/* A cat leans out of a cloud to let the junk go. */
static void draw_culprit(const struct drop *drop, float now, struct draw_list *list)
{
    float since_fall = now - (float)drop->falls;

    draw_posed(list, since_fall < 0 ? "stars/culprit" : "stars/culprit-laughing",
               vec_offset(drop->from, 52, 8),
               (struct pose){
                   .scale = entrance(list, now - (float)drop->appears),
                   .fade = progress(since_fall - SECONDS(0.25), SECONDS(0.15)),
               });
}

static void draw_drop(const struct drop *drop, float now, struct draw_list *list)
{
    static const char *const junk[] = { "stars/boot", "stars/fishbone", "stars/can" };
    struct vec at = drop_place(drop, now);
    struct pose pose = { .scale = entrance(list, now - (float)drop->appears) };

    if (now > (float)drop->falls)
        pose.angle = flourish(list, 0.24f * stepped(wave(now - (float)drop->falls, 1.1f), 4));

    switch (drop->kind) {
    case DROP_STAR:
        draw_star(drop, at, pose, now, list);
        break;
    case DROP_COMET:
        draw_comet(drop, at, pose, now, list);
        break;
    case DROP_HEART:
        draw_posed(list, "stars/winged-heart", at, pose);
        break;
    default:
        pose.angle *= 2;
        draw_culprit(drop, now, list);
        draw_posed(list, "stars/reek", at, (struct pose){ .scale = pose.scale });
        draw_posed(list, junk[drop->lands % ARRAY_COUNT(junk)], at, pose);
    }
}

static void draw_basket(const struct stars *game, struct vec at, struct pose pose,
                        struct draw_list *list)
{
    static const char *const heaps[] = { "stars/heap-1", "stars/heap-2", "stars/heap-3" };

    if (game->streak > 0)
        draw_posed(list, heaps[min_int(game->streak / 4, ARRAY_COUNT(heaps) - 1)], at, pose);
    draw_posed(list, "stars/basket", at, pose);
}

static void draw_catcher(const struct stars *game, float now, struct draw_list *list)
{
    static const char *const strides[] = { "stars/run-1", "stars/run-2", "stars/run-3",
                                           "stars/run-2" };
    static const char *const faces[] = {
        [MOOD_EAGER] = "stars/face-eager",
        [MOOD_GLAD] = "stars/face-glad",
        [MOOD_SORRY] = "stars/face-sorry",
        [MOOD_DIZZY] = "stars/face-dizzy",
    };
    struct vec basket = draw_moving(list, game->basket_before, game->basket);
    float step = game->basket.x - game->basket_before.x;
    float mood_age = now - (float)game->mood_since;
    enum mood mood = mood_age < MOOD_TICKS || game->lives == 0 ? game->mood : MOOD_EAGER;
    bool running = fabsf(step) > 1.5f;
    struct look look = {
        .picture = mood == MOOD_GLAD ? "stars/cheer" : "stars/stand",
        .squash = mood == MOOD_EAGER ? 0 : stepped(landing_squash(mood_age) * 5, 4) / 6,
        .lift = 1.5f * bob(now, 0),
    };

    if (running)
        look = (struct look){ strides[game->ticks / 4 % ARRAY_COUNT(strides)], look.squash, 0.12f,
                              5 * fabsf(wave(now, 3.75f)) };

    struct vec stance = vec(basket.x, game->field.y - MOUSE_RAISED);
    struct figure mouse = figure_of(list, look, stance, game->facing_left, 1);

    draw_player_ring(list, vec(basket.x, game->field.y - ROOF_HEIGHT - 4), 120);
    draw_basket(game, vec_offset(basket, 0, mouse.at.y - stance.y + 20 * mouse.pose.squash),
                (struct pose){
                    .squash = mouse.pose.squash / 2,
                    .angle = -mouse.pose.angle / 3,
                    .fade = game->mercy > 0 && game->lives > 0 ? safe_fade(list, now) : 0,
                },
                list);
    draw_figure(list, look.picture, mouse);
    mouse.at.x += running ? flourish(list, copysignf(5, step)) : 0;
    draw_figure(list, faces[mood], mouse);
}

static void draw_counters(const struct stars *game, struct draw_list *list)
{
    struct hud hud = {
        .main = { .icon = "common/star", .value = game->score },
        .best = hud_best(game->best, game->score),
        .lives = game->lives,
        .max_lives = STARS_LIVES,
        .ticks = game->ticks,
    };

    hud_draw(&hud, list);
}

void stars_draw(const void *state, struct draw_list *list)
{
    const struct stars *game = state;
    /* The effects' clock is the game's own, except that it runs on after the end. */
    float now = draw_time(list, game->effects.ticks);

    stars_draw_scenery(list);
    draw_twinkles(list, now);
    for (int i = 0; i < MAX_DROPS; i++)
        if (drop_is_out(&game->drops[i], game->ticks))
            draw_landing_mark(&game->drops[i], now, list);
    effects_draw_dust(&game->effects, list);
    draw_catcher(game, now, list);
    /* Before the drops, so that no counter or banner hides one. */
    draw_counters(game, list);
    effects_draw(&game->effects, list);
    for (int i = 0; i < MAX_DROPS; i++)
        if (drop_is_out(&game->drops[i], game->ticks))
            draw_drop(&game->drops[i], now, list);
}
