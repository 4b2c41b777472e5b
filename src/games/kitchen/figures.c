/* The cleaner and the mice: which picture, in what pose. */
#include "games/figure.h"
#include "games/hud.h"
#include "games/kitchen/draw.h"

enum { SWING_TICKS = SECONDS(0.3), SCOOP_TICKS = SECONDS(0.1), FLIGHT_TICKS = SECONDS(0.55) };

/* Standing, then the two strides of a run. */
enum { STAND, STRIDE, OTHER_STRIDE, FRAMES };

static const char *const cleaner_side[FRAMES] = { "kitchen/cleaner-side", "kitchen/cleaner-side-1",
                                                  "kitchen/cleaner-side-2" };
static const char *const cleaner_front[FRAMES] = { "kitchen/cleaner-front",
                                                   "kitchen/cleaner-front-1",
                                                   "kitchen/cleaner-front-2" };
static const char *const cleaner_back[FRAMES] = { "kitchen/cleaner-back", "kitchen/cleaner-back-1",
                                                  "kitchen/cleaner-back-2" };

/* A mouse's headgear tells its breed, whatever it is doing. */
static const char *const headgear[BREED_COUNT] = {
    [BREED_SLEEPY] = "kitchen/nightcap",
    [BREED_QUICK] = "kitchen/goggles",
};

static const char *const signs[] = {
    [MOUSE_STARTLED] = "common/alert",
    [MOUSE_PANTING] = "kitchen/sweat",
    [MOUSE_SNEAKING] = "kitchen/craving",
    [MOUSE_DAZED] = "kitchen/stars",
    [MOUSE_CAUGHT] = NULL,
};

static struct look cleaner_look(const struct kitchen *game, float time)
{
    const struct cleaner *cleaner = &game->cleaner;
    const char *const *frames = fabsf(cleaner->facing.y) < 0.8f ? cleaner_side
                                : cleaner->facing.y > 0         ? cleaner_front
                                                                : cleaner_back;
    float stride = wave(time, 3);

    if (game->fired)
        return (struct look){ "kitchen/cleaner-sad", .squash = 0.03f * roundf(bob(time, 0)) };
    if (game->ticks - cleaner->swung < SWING_TICKS)
        return (struct look){ "kitchen/cleaner-swing", .squash = 0.08f };
    if (game->cleared_wait > 0)
        return (struct look){ "kitchen/cleaner-cheer", .lift = 22 * fabsf(wave(time, 1.5f)) };
    if (kitchen_is_near(game, cleaner->at, cleaner->before, 0.005f))
        return (struct look){ frames[STAND], .squash = 0.02f * stepped(bob(time, 0), 2) };
    return (struct look){
        frames[stride > 0 ? STRIDE : OTHER_STRIDE],
        .lift = 6 * fabsf(stride),
        .squash = fabsf(stride) < 0.5f ? 0.05f : -0.02f,
        .tilt = frames == cleaner_side ? 0.08f : 0,
    };
}

static struct look sitting_look(const struct mouse *mouse, float time)
{
    if (mouse->breed == BREED_SLEEPY)
        return (struct look){ "kitchen/mouse-asleep", .squash = 0.05f * stepped(bob(time, 0), 2) };
    if (wave(time, 0.35f) > 0.45f)
        return (struct look){ .picture = "kitchen/mouse-watch" };
    return (struct look){ "kitchen/mouse-nibble", .squash = wave(time, 2.5f) > 0 ? 0.04f : 0 };
}

static struct look mouse_look(const struct kitchen *game, const struct mouse *mouse, float time)
{
    float stride = wave(time, mouse->state == MOUSE_RUNNING ? 5 : 2.5f);
    int age = game->ticks - mouse->since;

    if (game->fired)
        return (struct look){ "kitchen/mouse-cheer", .lift = 16 * fabsf(wave(time, 1.2f)) };
    switch (mouse->state) {
    case MOUSE_STARTLED:
        return (struct look){ "kitchen/mouse-startled", .lift = 12, .squash = -0.12f };
    case MOUSE_RUNNING:
        return (struct look){ stride > 0 ? "kitchen/mouse-run-1" : "kitchen/mouse-run-2",
                              .lift = 6 * fabsf(stride), .squash = stride > 0 ? 0.06f : -0.03f,
                              .tilt = 0.16f };
    case MOUSE_PANTING:
        return (struct look){ "kitchen/mouse-pant", .squash = 0.06f + 0.05f * roundf(stride) };
    case MOUSE_SNEAKING:
        return (struct look){ "kitchen/mouse-sniff", .lift = 4 * fabsf(stride), .tilt = 0.16f };
    case MOUSE_DAZED:
        return (struct look){ "kitchen/mouse-dizzy", .tilt = 0.16f * stepped(wave(time, 1.5f), 2) };
    case MOUSE_HELD:
        return (struct look){ "kitchen/mouse-startled", .lift = 16,
                              .squash = landing_squash((float)age),
                              .tilt = 0.16f * roundf(stride) };
    default:
        return sitting_look(mouse, time);
    }
}

/* What hangs over a mouse's head; may be NULL. */
static const char *sign_of(const struct kitchen *game, const struct mouse *mouse)
{
    if (game->fired)
        return NULL;
    return mouse->state == MOUSE_SITTING && mouse->breed == BREED_SLEEPY ? "kitchen/snore"
                                                                         : signs[mouse->state];
}

void kitchen_draw_cleaner(const struct kitchen *game, struct draw_list *list)
{
    const struct cleaner *cleaner = &game->cleaner;
    float scale = kitchen_art_scale(game);
    struct look look = cleaner_look(game, draw_time(list, game->ticks));
    struct vec ground = draw_moving(list, cleaner->before, cleaner->at);
    struct figure figure = figure_of(list, look, ground, cleaner->facing_left, scale);

    draw_player_ring(list, vec_offset(ground, 0, 34 * scale), 116 * scale);
    draw_figure(list, look.picture, figure);
    if (kitchen_carried_trap(game) != NONE)
        draw_posed(
            list, "kitchen/trap-set",
            vec_offset(figure.at, (cleaner->facing_left ? 48 : -48) * scale, 2 * scale),
            (struct pose){ .scale = 0.7f * scale, .angle = cleaner->facing_left ? 0.3f : -0.3f });
}

void kitchen_draw_mouse(const struct kitchen *game, int index, struct draw_list *list)
{
    const struct mouse *mouse = &game->mice[index];
    float scale = kitchen_art_scale(game);
    /* Each mouse keeps its own time, so that they do not nibble in step. */
    float time = draw_time(list, game->ticks + index * 37);
    float idle = flourish(list, time);
    struct look look = mouse_look(game, mouse, mouse->state == MOUSE_RUNNING ? time : idle);
    struct vec ground = draw_moving(list, mouse->before, mouse->at);
    struct figure figure = figure_of(list, look, ground, mouse->facing_left, scale);
    const char *sign = sign_of(game, mouse);

    if (mouse->state != MOUSE_HELD)
        draw_shadow(list, vec_offset(ground, 0, 33 * scale), 80 * scale);
    draw_figure(list, look.picture, figure);
    if (headgear[mouse->breed])
        draw_figure(list, headgear[mouse->breed], figure);
    if (sign)
        draw_posed(list, sign, vec_offset(figure.at, 14 * scale, (3 * bob(idle, 0) - 66) * scale),
                   (struct pose){ .scale = 0.8f * scale });
}

/* A caught mouse reels in the net for a moment, and then flies up to the score. */
void kitchen_draw_catch(const struct kitchen *game, const struct mouse *mouse,
                        struct draw_list *list)
{
    const struct vec score = { 64, 52 };
    float scale = kitchen_art_scale(game);
    float age = draw_time(list, game->ticks - mouse->since);
    float flown = progress(age - SWING_TICKS, FLIGHT_TICKS);
    struct vec cleaner = draw_moving(list, game->cleaner.before, game->cleaner.at);
    struct vec net = vec_offset(cleaner, (mouse->facing_left ? -88 : 88) * scale, -8 * scale);
    struct vec at = vec_lerp(mouse->at, net, flourish(list, ease_out(progress(age, SCOOP_TICKS))));

    if (flown >= 1)
        return;
    if (flown == 0)
        draw_posed(list, "kitchen/catch-rays", at, (struct pose){ .scale = scale });
    draw_posed(list, "kitchen/mouse-dizzy", vec_lerp(at, score, flourish(list, ease_in_out(flown))),
               (struct pose){ .scale = scale,
                              .squash = flourish(list, landing_squash(age)),
                              .fade = ease_in(ease_in(flown)) });
}
