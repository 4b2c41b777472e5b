/* The cleaner and the mice: which picture, in what pose. */
#include "games/hud.h"
#include "games/kitchen/draw.h"
#include "scene/motion.h"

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

struct look {
    const char *picture;
    const char *sign; /* over its head; may be NULL */
    float lift;       /* in units of the art */
    float squash, angle;
};

/* A wave in five steps, so that few poses are ever rendered. */
static float stepped(float wave_value)
{
    return roundf(wave_value * 2) / 2;
}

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
        return (struct look){ frames[STAND], .squash = 0.02f * stepped(bob(time, 0)) };
    return (struct look){
        frames[stride > 0 ? STRIDE : OTHER_STRIDE],
        .lift = 6 * fabsf(stride),
        .squash = fabsf(stride) < 0.5f ? 0.05f : -0.02f,
        .angle = frames == cleaner_side ? 0.08f : 0,
    };
}

static struct look sitting_look(const struct mouse *mouse, float time)
{
    if (mouse->breed == BREED_SLEEPY)
        return (struct look){ "kitchen/mouse-asleep", "kitchen/snore",
                              .squash = 0.05f * stepped(bob(time, 0)) };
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
        return (struct look){ "kitchen/mouse-startled", "common/alert", 12, .squash = -0.12f };
    case MOUSE_RUNNING:
        return (struct look){ stride > 0 ? "kitchen/mouse-run-1" : "kitchen/mouse-run-2",
                              .lift = 6 * fabsf(stride), .squash = stride > 0 ? 0.06f : -0.03f,
                              .angle = 0.16f };
    case MOUSE_PANTING:
        return (struct look){ "kitchen/mouse-pant", "kitchen/sweat",
                              .squash = 0.06f + 0.05f * roundf(stride) };
    case MOUSE_SNEAKING:
        return (struct look){ "kitchen/mouse-sniff", "kitchen/craving", 4 * fabsf(stride),
                              .angle = 0.16f };
    case MOUSE_DAZED:
        return (struct look){ "kitchen/mouse-dizzy", "kitchen/stars",
                              .angle = 0.16f * stepped(wave(time, 1.5f)) };
    case MOUSE_HELD:
        return (struct look){ "kitchen/mouse-startled", .lift = 16,
                              .squash = landing_squash((float)age),
                              .angle = 0.16f * roundf(stride) };
    default:
        return sitting_look(mouse, time);
    }
}

static struct pose pose_of(struct look look, bool facing_left, float scale)
{
    return (struct pose){ facing_left, scale, look.squash, facing_left ? -look.angle : look.angle,
                          0 };
}

void kitchen_draw_cleaner(const struct kitchen *game, struct draw_list *list)
{
    const struct cleaner *cleaner = &game->cleaner;
    float scale = kitchen_art_scale(game);
    struct look look = cleaner_look(game, draw_time(list, game->ticks));
    struct vec ground = draw_moving(list, cleaner->before, cleaner->at);
    struct vec at = vec_offset(ground, 0, -look.lift * scale);

    draw_player_ring(list, vec_offset(ground, 0, 34 * scale), 116 * scale);
    draw_posed(list, look.picture, at, pose_of(look, cleaner->facing_left, scale));
    if (kitchen_carried_trap(game) != NONE)
        draw_posed(
            list, "kitchen/trap-set",
            vec_offset(at, (cleaner->facing_left ? 48 : -48) * scale, 2 * scale),
            (struct pose){ .scale = 0.7f * scale, .angle = cleaner->facing_left ? 0.3f : -0.3f });
}

void kitchen_draw_mouse(const struct kitchen *game, int index, struct draw_list *list)
{
    const struct mouse *mouse = &game->mice[index];
    float scale = kitchen_art_scale(game);
    /* Each mouse keeps its own time, so that they do not nibble in step. */
    float time = draw_time(list, game->ticks + index * 37);
    struct look look = mouse_look(game, mouse, time);
    struct pose pose = pose_of(look, mouse->facing_left, scale);
    struct vec ground = draw_moving(list, mouse->before, mouse->at);
    struct vec at = vec_offset(ground, 0, -look.lift * scale);

    if (mouse->state != MOUSE_HELD)
        draw_shadow(list, vec_offset(ground, 0, 33 * scale), 80 * scale);
    draw_posed(list, look.picture, at, pose);
    if (headgear[mouse->breed])
        draw_posed(list, headgear[mouse->breed], at, pose);
    if (look.sign)
        draw_posed(list, look.sign, vec_offset(at, 14 * scale, (3 * bob(time, 0) - 66) * scale),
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
    struct vec at = vec_lerp(mouse->at, net, ease_out(progress(age, SCOOP_TICKS)));

    if (flown >= 1)
        return;
    if (flown == 0)
        draw_posed(list, "kitchen/catch-rays", at, (struct pose){ .scale = scale });
    draw_posed(list, "kitchen/mouse-dizzy", vec_lerp(at, score, ease_in_out(flown)),
               (struct pose){ .scale = scale,
                              .squash = landing_squash(age),
                              .fade = ease_in(ease_in(flown)) });
}
