/* The cast of Cat & Mouse, back to front. */
#include "games/chase/chase.h"
#include "games/figure.h"
#include "games/hud.h"

enum {
    PICTURE_RADIUS = 46, /* of a body, as the sheet draws it */
    STRIDE_FRAMES = 4,
    SCARY_GAP = 130,
    POUNCE_HEIGHT = 36,
    RECOVERY_TICKS = SECONDS(0.6), /* the warning that a fright is wearing off */
};

struct cat_pictures {
    const char *walk[2], *flee[2], *gloat, *dazed;
};

static const struct cat_pictures cat_pictures[CAT_KINDS] = {
    [CAT_STALKER] = {
        .walk = { "chase/stalker-1", "chase/stalker-2" },
        .flee = { "chase/stalker-flee-1", "chase/stalker-flee-2" },
        .gloat = "chase/stalker-gloat",
        .dazed = "chase/stalker-dazed",
    },
    [CAT_POUNCER] = {
        .walk = { "chase/pouncer-1", "chase/pouncer-2" },
        .flee = { "chase/pouncer-flee-1", "chase/pouncer-flee-2" },
        .gloat = "chase/pouncer-gloat",
        .dazed = "chase/pouncer-dazed",
    },
    [CAT_AMBUSHER] = {
        .walk = { "chase/ambusher-1", "chase/ambusher-2" },
        .flee = { "chase/ambusher-flee-1", "chase/ambusher-flee-2" },
        .gloat = "chase/ambusher-gloat",
        .dazed = "chase/ambusher-dazed",
    },
};

/* Each foot lands, squashing the body, and springs off again. */
static struct look stride(const char *const pictures[2], int ticks, int frame_ticks, float tilt)
{
    int frame = ticks / frame_ticks % STRIDE_FRAMES;
    bool airborne = frame % 2;

    return (struct look){ pictures[frame / 2], airborne ? -0.04f : 0.05f, tilt, airborne ? 4 : 0 };
}

static void draw_look(const struct chase *game, struct draw_list *list, struct look look,
                      struct vec at, bool facing_left, float fade)
{
    struct figure figure =
        figure_of(list, look, at, facing_left, game->tuning->radius / PICTURE_RADIUS);

    figure.pose.fade = fade;
    draw_figure(list, look.picture, figure);
}

static void draw_seeing_stars(struct draw_list *list, struct vec head, float time)
{
    for (int i = 0; i < 3; i++) {
        struct vec orbit = vec_polar(flourish(list, time) * 0.1f + (float)i * TURN / 3, 1);

        draw_picture(list, "chase/ouch", vec_offset(head, orbit.x * 44, orbit.y * 12));
    }
}

static struct look cat_look(const struct chase *game, const struct cat *cat, float time)
{
    const struct cat_pictures *pictures = &cat_pictures[cat->kind];
    int ticks = cat->mood_ticks;
    float sway = ticks / 12 % 2 ? 0.08f : -0.08f;

    switch (cat->mood) {
    case CAT_PEEKING:
        return (struct look){ pictures->walk[0], .tilt = 0.25f };
    case CAT_CROUCHING:
        return (struct look){ "chase/crouch", .squash = ticks < 6 ? 0.08f : 0.18f,
                              .tilt = ticks / 6 % 2 ? 0.03f : -0.03f };
    case CAT_POUNCING:
        return (struct look){ "chase/pounce", -0.08f, 0.2f,
                              POUNCE_HEIGHT * sinf(progress(time, CAT_POUNCE_TICKS) * TURN / 2) };
    case CAT_RESTING:
        return (struct look){ pictures->walk[0], .squash = landing_squash(time) };
    case CAT_FLEEING:
        return stride(pictures->flee, ticks, 4, -0.12f);
    case CAT_DAZED:
        return (struct look){ pictures->dazed, .squash = 0.1f, .tilt = sway };
    case CAT_GLOATING:
        return (struct look){ pictures->gloat, .tilt = sway, .lift = 8 * fabsf(wave(time, 1.25f)) };
    case CAT_RETREATING:
        return stride(pictures->walk, ticks, 4, 0.14f);
    default:
        return chase_cat_speed(game) > 4 ? stride(pictures->walk, ticks, 5, 0.14f)
                                         : stride(pictures->walk, ticks, 8, 0.05f);
    }
}

static bool is_about_to_strike(const struct chase *game, const struct cat *cat)
{
    if (cat->mood == CAT_FLEEING)
        return cat->mood_ticks > game->tuning->fright_ticks - RECOVERY_TICKS;
    if (cat->mood == CAT_DAZED)
        return cat->mood_ticks > CAT_DAZE_TICKS - RECOVERY_TICKS;
    return cat->mood == CAT_PEEKING || cat->mood == CAT_CROUCHING;
}

/* In a calm frame a peeking cat is simply there. */
static struct vec cat_place(const struct cat *cat, const struct draw_list *list)
{
    return list->calm && cat->mood == CAT_PEEKING ? cat->goal
                                                  : draw_moving(list, cat->before, cat->at);
}

static void draw_cat(const struct chase *game, const struct cat *cat, struct draw_list *list)
{
    float radius = game->tuning->radius;
    float time = draw_time(list, cat->mood_ticks);
    float ahead = cat->facing_left ? -1 : 1;
    struct vec at = cat_place(cat, list);

    draw_look(game, list, cat_look(game, cat, time), at, cat->facing_left, 0);
    if (is_about_to_strike(game, cat))
        draw_posed(list, "common/alert", vec_offset(at, ahead * radius * 1.7f, -radius * 1.3f),
                   (struct pose){ .mirror = cat->facing_left, .scale = entrance(list, time) });
    else if (cat->mood == CAT_DAZED)
        draw_seeing_stars(list, vec_offset(at, 0, -radius * 1.2f), time);
    else if (cat->mood == CAT_HUNTING && game->excitement > 0.3f)
        draw_posed(list, "chase/speed", vec_offset(at, -ahead * radius * 2.2f, -radius / 3),
                   (struct pose){ .mirror = cat->facing_left });
}

static bool is_scared(const struct chase *game)
{
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat_is_dangerous(cat) &&
            circles_overlap(cat->at, 2 * game->tuning->radius, game->mouse.at, SCARY_GAP))
            return true;
    return false;
}

static struct look mouse_look(const struct chase *game, const struct draw_list *list, float time)
{
    static const char *const running[] = { "chase/mouse-run-1", "chase/mouse-run-2" };
    static const char *const bolting[] = { "chase/mouse-bolt-1", "chase/mouse-bolt-2" };
    const struct chase_mouse *mouse = &game->mouse;

    if (mouse->dizzy_ticks > 0)
        return (struct look){ "chase/mouse-dizzy", 0.12f,
                              .tilt = game->ticks / 12 % 2 ? 0.08f : -0.08f };
    if (mouse->joy_ticks > 0)
        return (struct look){ "chase/mouse-joy",
                              .lift = 10 * fabsf(wave((float)mouse->joy_ticks, 1.25f)) };
    if (vec_length(mouse->drift) > 1)
        return stride(is_scared(game) ? bolting : running, game->ticks, 4, 0.16f);
    if (is_scared(game))
        return (struct look){ "chase/mouse-scared", .tilt = game->ticks / 4 % 2 ? 0.02f : -0.02f };
    return (struct look){ is_blinking(list, game->ticks) ? "chase/mouse-blink" : "chase/mouse",
                          .squash = 0.03f * stepped(bob(time, 0), 2) };
}

static void draw_mouse(const struct chase *game, struct draw_list *list)
{
    const struct chase_mouse *mouse = &game->mouse;
    float radius = game->tuning->radius;
    float time = draw_time(list, game->ticks);
    float behind = mouse->facing_left ? 1 : -1;
    bool dizzy = mouse->dizzy_ticks > 0;

    /* Not draw_moving(): gliding would leave the mouse trailing the finger by up to a tick. */
    draw_look(game, list, mouse_look(game, list, time), mouse->at, mouse->facing_left,
              mouse->safe_ticks > 0 && !dizzy ? safe_fade(list, time) : 0);
    if (dizzy)
        draw_seeing_stars(list, vec_offset(mouse->at, 0, -radius * 1.3f), time);
    else if (is_scared(game))
        draw_posed(list, "chase/sweat",
                   vec_offset(mouse->at, behind * radius,
                              -radius * 1.6f - flourish(list, 3 * wave(time, 2))),
                   (struct pose){ .mirror = mouse->facing_left });
    if (fabsf(mouse->drift.x) > 5)
        draw_posed(list, "chase/speed", vec_offset(mouse->at, behind * radius * 2.2f, -radius / 2),
                   (struct pose){ .mirror = mouse->facing_left });
}

/* Dots that march from one place to another, stopping short of both. */
static void draw_dotted(struct draw_list *list, struct vec from, struct vec to, float time,
                        color fill)
{
    const float spacing = 22;
    const float margin = 56;
    float start = margin + fmodf(flourish(list, time) * 0.6f, spacing);
    float end = fminf(vec_distance(from, to) - margin, margin + 10 * spacing);

    for (int i = 0; start + (float)i * spacing < end; i++)
        draw_disc(list, vec_toward(from, to, start + (float)i * spacing), 4, fill);
}

static void draw_cheese(const struct chase *game, struct draw_list *list)
{
    struct vec at = game->cheese.at;
    float age = draw_time(list, game->ticks - game->cheese.appeared);
    float glint = flourish(list, 0.4f * wave(age, 1));

    draw_picture(list, "chase/cheese-glow", at);
    if (vec_distance(at, game->mouse.at) < 320)
        draw_dotted(list, game->mouse.at, at, age, COLOR_CREAM);
    draw_posed(list, "chase/cheese", vec_offset(at, 0, flourish(list, 4 * bob(age, 0))),
               (struct pose){ .scale = entrance(list, age) });
    draw_posed(list, "common/spark", vec_offset(at, 40, -34),
               (struct pose){ .fade = 0.4f + glint });
    draw_posed(list, "common/spark", vec_offset(at, -44, -14),
               (struct pose){ .scale = 0.6f, .fade = 0.4f - glint });
}

static void draw_floor_marks(const struct chase *game, struct draw_list *list)
{
    float radius = game->tuning->radius;

    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        float time = draw_time(list, cat->mood_ticks);

        if (cat->mood == CAT_CROUCHING)
            draw_dotted(list, cat->at, cat->goal, 2 * time, COLOR_NIGHT);
        if (cat->mood == CAT_CROUCHING || cat->mood == CAT_POUNCING)
            draw_posed(
                list, "chase/landing", cat->goal,
                (struct pose){ .scale = cat->mood == CAT_CROUCHING ? entrance(list, time) : 1 });
        if (cat->mood != CAT_ABSENT)
            draw_shadow(list, vec_offset(cat_place(cat, list), 0, radius), radius * 2.4f);
    }
    draw_player_ring(list, vec_offset(game->mouse.at, 0, radius), radius * 2.5f);
}

/* Lower on the screen is nearer. */
static void draw_cats(const struct chase *game, struct draw_list *list)
{
    const struct cat *sorted[MAX_CATS];
    int count = 0;

    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        if (cat->mood == CAT_ABSENT)
            continue;
        int place = count++;

        for (; place > 0 && sorted[place - 1]->at.y > cat->at.y; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = cat;
    }
    for (int i = 0; i < count; i++)
        draw_cat(game, sorted[i], list);
}

static void draw_counters(const struct chase *game, struct draw_list *list)
{
    struct hud hud = {
        .main = { "common/clock", game->survived / TICKS_PER_SECOND, .is_seconds = true,
                  .urgent = game->mouse.dizzy_ticks > 0 && game->lives > 0 },
        .best = { "common/crown", max_int(game->best, game->longest), .is_seconds = true },
        .lives = game->lives,
        .max_lives = CHASE_LIVES,
        .ticks = game->ticks,
    };

    hud_draw(&hud, list);
}

void chase_draw(const void *state, struct draw_list *list)
{
    const struct chase *game = state;

    chase_draw_room(list);
    /* Under the cast, since on `classic` a cat can walk there and must not hide. */
    draw_counters(game, list);
    if (chase_has_cheese(game))
        draw_cheese(game, list);
    draw_floor_marks(game, list);
    effects_draw_dust(&game->effects, list);
    draw_cats(game, list);
    draw_mouse(game, list);
    effects_draw(&game->effects, list);
}
