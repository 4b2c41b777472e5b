/* How cats arrive, hunt, flee and keep apart. */
#include "games/chase/chase.h"
#include "games/steering.h"

enum {
    ARRIVAL_GAP = 260,    /* a cat never comes in nearer to the mouse than this */
    PERSONAL_SPACE = 230, /* between cats' centres */
    POUNCE_RANGE = 320,
    MAX_AMBUSH_TICKS = 45, /* how far ahead of the mouse an ambusher thinks */
    FLEE_SPEED = 3,
    RETREAT_SPEED = 8,
    PROWL_TICKS = SECONDS(2), /* at least, between pounces */
    REST_TICKS = SECONDS(0.7),
    RETREAT_TICKS = SECONDS(1.5),
};

void cat_set_mood(struct cat *cat, enum cat_mood mood)
{
    cat->mood = mood;
    cat->mood_ticks = 0;
}

float chase_cat_speed(const struct chase *game)
{
    const struct chase_tuning *tuning = game->tuning;
    float hurried = (float)max_int(0, game->survived - tuning->calm_ticks) / TICKS_PER_SECOND;

    return (tuning->cat_speed + tuning->hurry * hurried) * game->roominess *
           (1 + 2 * game->excitement);
}

/* On a side or along the bottom, clear of the counters and the home button. */
static struct vec random_door(struct chase *game)
{
    const float margin = 190;
    struct vec field = game->field;

    if (rng_chance(&game->rng, 0.3f))
        return vec(rng_between(&game->rng, margin, field.x - margin), field.y);
    float y = rng_between(&game->rng, box_top(game->floor) + 60, field.y - margin);

    return vec(rng_chance(&game->rng, 0.5f) ? 0 : field.x, y);
}

static struct vec far_door(struct chase *game)
{
    struct vec best = game->mouse.at;

    for (int tries = 0; tries < 3 || vec_distance(best, game->mouse.at) < ARRIVAL_GAP; tries++) {
        struct vec door = random_door(game);

        if (vec_distance(door, game->mouse.at) > vec_distance(best, game->mouse.at))
            best = door;
    }
    return best;
}

/* Just out of sight, past the edge of the field that is nearest. */
static struct vec offstage(const struct chase *game, struct vec at)
{
    float beyond = 2 * game->tuning->radius;
    float to_side = fminf(at.x, game->field.x - at.x);

    if (game->field.y - at.y < to_side)
        return vec(at.x, game->field.y + beyond);
    return vec(at.x < game->field.x / 2 ? -beyond : game->field.x + beyond, at.y);
}

static void announce(struct chase *game, struct cat *cat, struct sound_list *sounds)
{
    struct vec door = far_door(game);

    cat->goal = vec_lerp(door, box_clamp(game->floor, door), 0.4f);
    cat->at = cat->before = offstage(game, door);
    cat->facing_left = door.x > game->mouse.at.x;
    cat_set_mood(cat, CAT_PEEKING);
    sound_play(sounds, "warning");
}

static void peek(struct chase *game, struct cat *cat, struct sound_list *sounds)
{
    cat->at = vec_lerp(cat->at, cat->goal, 0.15f);
    if (cat->mood_ticks < CAT_WARNING_TICKS)
        return;
    if (vec_distance(cat->at, game->mouse.at) < ARRIVAL_GAP) {
        /* A shorter warning, or guarding the door would keep the cat out. */
        announce(game, cat, sounds);
        cat->mood_ticks = CAT_WARNING_TICKS * 2 / 3;
        return;
    }
    cat_set_mood(cat, CAT_HUNTING);
    sound_play_pitched(sounds, "meow", 3 * (int)cat->kind - 3);
}

static void hunt(struct chase *game, struct cat *cat, struct sound_list *sounds)
{
    const struct chase_mouse *mouse = &game->mouse;
    float speed = chase_cat_speed(game);
    float gap = vec_distance(cat->at, mouse->at);
    struct vec aim = mouse->at;

    if (cat->kind == CAT_POUNCER && gap < POUNCE_RANGE && cat->mood_ticks >= PROWL_TICKS) {
        cat->goal = mouse->at;
        cat_set_mood(cat, CAT_CROUCHING);
        sound_play(sounds, "hiss");
        return;
    }
    if (cat->kind == CAT_AMBUSHER) {
        float ticks_ahead = fminf(gap / speed, MAX_AMBUSH_TICKS);

        aim = box_clamp(game->floor, vec_add(aim, vec_scale(mouse->drift, ticks_ahead)));
    }
    cat->at = vec_toward(cat->at, aim, speed);
}

static void pounce(struct chase *game, struct cat *cat, struct sound_list *sounds)
{
    int ticks_left = CAT_POUNCE_TICKS - cat->mood_ticks;

    cat->at = vec_lerp(cat->at, cat->goal, 1 / (float)(ticks_left + 1));
    if (ticks_left > 0)
        return;
    cat_set_mood(cat, CAT_RESTING);
    effects_burst(&game->effects, "common/puff", vec_offset(cat->at, 0, 30), 7, 90);
    sound_play(sounds, "thud");
}

static void flee(const struct chase *game, struct cat *cat)
{
    struct vec away = vec_scale(vec_unit(vec_sub(cat->at, game->mouse.at)), 100);

    cat->at = vec_toward(cat->at, box_clamp(game->floor, vec_add(cat->at, away)), FLEE_SPEED);
}

/* After a catch the first cat backs off to the far corner, and the others leave. */
static void start_retreat(struct chase *game, struct cat *cat)
{
    struct box corners = box_grow(game->floor, -100);
    struct vec mouse = game->mouse.at;

    if (cat == game->cats)
        cat->goal = vec(mouse.x < corners.centre.x ? box_right(corners) : box_left(corners),
                        mouse.y < corners.centre.y ? box_bottom(corners) : box_top(corners));
    else
        cat->goal = offstage(game, cat->at);
    cat_set_mood(cat, CAT_RETREATING);
}

static void retreat(const struct chase *game, struct cat *cat)
{
    cat->at = vec_toward(cat->at, cat->goal, RETREAT_SPEED);
    if (cat == game->cats && cat->mood_ticks >= RETREAT_TICKS)
        cat_set_mood(cat, CAT_HUNTING);
    else if (cat != game->cats && vec_distance(cat->at, cat->goal) < 1)
        cat_set_mood(cat, CAT_ABSENT);
}

static void hunt_after(struct cat *cat, int ticks)
{
    if (cat->mood_ticks >= ticks)
        cat_set_mood(cat, CAT_HUNTING);
}

static void act(struct chase *game, struct cat *cat, struct sound_list *sounds)
{
    switch (cat->mood) {
    case CAT_PEEKING:
        peek(game, cat, sounds);
        break;
    case CAT_HUNTING:
        hunt(game, cat, sounds);
        break;
    case CAT_CROUCHING:
        if (cat->mood_ticks >= game->tuning->crouch_ticks) {
            cat_set_mood(cat, CAT_POUNCING);
            sound_play(sounds, "pounce");
        }
        break;
    case CAT_POUNCING:
        pounce(game, cat, sounds);
        break;
    case CAT_RESTING:
        hunt_after(cat, REST_TICKS);
        break;
    case CAT_FLEEING:
        flee(game, cat);
        hunt_after(cat, game->tuning->fright_ticks);
        break;
    case CAT_DAZED:
        cat->at = vec_lerp(cat->at, cat->goal, 0.15f);
        hunt_after(cat, CAT_DAZE_TICKS);
        break;
    case CAT_GLOATING:
        if (cat->mood_ticks >= CAT_GLOAT_TICKS && game->lives > 0)
            start_retreat(game, cat);
        break;
    case CAT_RETREATING:
        retreat(game, cat);
        break;
    default:
        break;
    }
}

/* Only a walking cat gives way: a pounce must land where it was announced. */
static void keep_apart(struct chase *game, struct cat *cat)
{
    float speed = chase_cat_speed(game);
    struct vec push = { 0 };

    if (cat->mood != CAT_HUNTING && cat->mood != CAT_FLEEING)
        return;
    for (const struct cat *other = game->cats; other < game->cats + MAX_CATS; other++) {
        struct vec apart = vec_sub(cat->at, other->at);
        float crowding = PERSONAL_SPACE - vec_length(apart);

        if (other != cat && cat_is_in_room(other) && crowding > 0)
            push = vec_add(push, vec_scale(vec_unit(apart), crowding / 4));
    }
    cat->at = vec_add(cat->at, vec_limit(push, 1.5f * speed));
    cat->at = vec_toward(cat->at, box_clamp(game->floor, cat->at), 1.5f * speed);
}

static void turn(const struct chase *game, struct cat *cat)
{
    /* A jostled cat keeps its eyes on the mouse, and so does not flicker from side to side. */
    float to_mouse = game->mouse.at.x - cat->at.x;

    if (cat->mood == CAT_POUNCING || cat->mood == CAT_RETREATING)
        face_travel(&cat->facing_left, cat->before, cat->at);
    else if ((cat->mood == CAT_HUNTING || cat->mood == CAT_FLEEING) && fabsf(to_mouse) > 20)
        cat->facing_left = (to_mouse < 0) == (cat->mood == CAT_HUNTING);
}

void chase_move_cats(struct chase *game, struct sound_list *sounds)
{
    for (int i = 0; i < game->tuning->cats; i++) {
        struct cat *cat = &game->cats[i];
        int due = game->tuning->arrivals[i] * TICKS_PER_SECOND;

        if (cat->mood == CAT_ABSENT && game->survived >= due) {
            cat->kind = i % CAT_KINDS;
            announce(game, cat, sounds);
        }
        cat->before = cat->at;
        cat->mood_ticks++;
        act(game, cat, sounds);
        keep_apart(game, cat);
        turn(game, cat);
    }
}
