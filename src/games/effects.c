#include "games/effects.h"
#include "games/figure.h"

#include <stdio.h>

enum {
    PARTICLE_TICKS = SECONDS(0.5),
    FLOATER_TICKS = SECONDS(0.9),
    BANNER_TICKS = SECONDS(1.5),
    LEAVE_TICKS = SECONDS(0.15),
    PARTICLE_SIZES = 6,
    NUMBER_WIDTH = 100,
    WORDS_WIDTH = 360,
    CALM_THINNING = 5, /* a calm frame shows one particle in this many */
};

void effects_tick(struct effects *effects)
{
    effects->ticks++;
}

static void add_particle(struct effects *effects, struct particle particle)
{
    particle.born = effects->ticks;
    particle.life = PARTICLE_TICKS - rng_below(&effects->rng, PARTICLE_TICKS / 3);
    effects->particles[effects->next_particle] = particle;
    effects->next_particle = (effects->next_particle + 1) % MAX_PARTICLES;
}

void effects_trail(struct effects *effects, const char *picture, struct vec at, struct vec travel)
{
    add_particle(effects, (struct particle){ picture, at, travel, .underfoot = false });
}

void effects_dust(struct effects *effects, const char *picture, struct vec at, struct vec travel)
{
    add_particle(effects, (struct particle){ picture, at, travel, .underfoot = true });
}

void effects_burst(struct effects *effects, const char *picture, struct vec at, int count,
                   float reach)
{
    for (int i = 0; i < count; i++) {
        float angle = ((float)i + rng_between(&effects->rng, 0, 0.8f)) * TURN / (float)count;
        struct vec travel = vec_polar(angle, reach * rng_between(&effects->rng, 0.6f, 1));

        effects_trail(effects, picture, vec_add(at, vec_scale(travel, 0.25f)),
                      vec_scale(travel, 0.75f));
    }
}

void effects_words(struct effects *effects, struct vec at, const char *words, int number,
                   color fill)
{
    effects->floaters[effects->next_floater] =
        (struct floater){ words, number, fill, at, effects->ticks };
    effects->next_floater = (effects->next_floater + 1) % MAX_FLOATERS;
}

void effects_number(struct effects *effects, struct vec at, int number, color fill)
{
    /* Numbers that would be drawn over each other add up instead. */
    for (struct floater *other = effects->floaters; other < effects->floaters + MAX_FLOATERS;
         other++) {
        if (!other->words && other->fill == fill &&
            effects->ticks - other->born < FLOATER_TICKS / 2 &&
            vec_distance(other->from, at) < NUMBER_WIDTH) {
            other->number += number;
            return;
        }
    }
    effects_words(effects, at, NULL, number, fill);
}

void effects_banner(struct effects *effects, const char *words, int number)
{
    effects->banner.words = words;
    effects->banner.number = number;
    effects->banner.born = effects->ticks;
}

static bool shows_words(const struct effects *effects)
{
    for (int i = 0; i < MAX_FLOATERS; i++)
        if (effects->floaters[i].words &&
            effects->ticks - effects->floaters[i].born < FLOATER_TICKS)
            return true;
    return effects->banner.words && effects->ticks - effects->banner.born < BANNER_TICKS;
}

void effects_watch(struct effects *effects, struct game_status status, int best,
                   struct sound_list *sounds)
{
    if (status.ending)
        effects->banner.words = NULL;
    if (status.ending || best == 0 || status.score <= best || effects->record_cheered ||
        shows_words(effects))
        return;
    effects->record_cheered = true;
    effects_banner(effects, N_("New record!"), 0);
    sound_play(sounds, "bonus");
}

int streak_pitch(int streak)
{
    static const int major_scale[] = { 0, 2, 4, 5, 7, 9, 11 };

    return major_scale[streak % 7] + 12 * (streak / 7);
}

static float leaving(float age, int life)
{
    return ease_in(progress(age - (float)(life - LEAVE_TICKS), LEAVE_TICKS));
}

static void draw_particle(const struct particle *particle, float age, struct draw_list *list)
{
    float share = progress(age, particle->life);
    float size = ceilf((1 - ease_in(share)) * PARTICLE_SIZES) / PARTICLE_SIZES;

    if (list->calm)
        draw_posed(list, particle->picture, vec_add(particle->from, particle->travel),
                   (struct pose){ .fade = ease_in(share) });
    else if (size > 0)
        draw_posed(list, particle->picture,
                   vec_add(particle->from, vec_scale(particle->travel, ease_out(share))),
                   (struct pose){ .scale = size });
}

static void draw_floater(const struct floater *floater, float age, struct draw_list *list)
{
    struct text_style style = {
        .size = floater->words ? 42 : 54,
        .fill = floater->fill,
        .outlined = true,
        .max_width = floater->words ? WORDS_WIDTH : NUMBER_WIDTH,
        .fade = leaving(age, FLOATER_TICKS),
    };
    struct box readable = box_grow(box_of(list->field), -NUMBER_WIDTH / 2.0f);
    float still_to_rise = flourish(list, 60 * (1 - ease_out(progress(age, FLOATER_TICKS))));
    struct vec at = vec_offset(floater->from, 0, still_to_rise - 90);
    char number[16];

    if (floater->words) {
        readable.size.x -= WORDS_WIDTH - NUMBER_WIDTH;
        draw_numbered(list, box_clamp(readable, at), floater->words, floater->number, style);
        return;
    }
    snprintf(number, sizeof(number), "%+d", floater->number);
    draw_text(list, box_clamp(readable, at), number, style);
}

static void draw_banner(const struct effects *effects, float age, struct draw_list *list)
{
    struct vec at = vec(list->field.x / 2, list->field.y * 0.32f - 70 * (1 - entrance(list, age)));

    draw_numbered(list, at, effects->banner.words, effects->banner.number,
                  (struct text_style){
                      .size = 84,
                      .fill = COLOR_GOLD,
                      .outlined = true,
                      .max_width = list->field.x - 60,
                      .fade = fmaxf(1 - progress(age, LEAVE_TICKS), leaving(age, BANNER_TICKS)),
                  });
}

static void draw_particles(const struct effects *effects, bool underfoot, struct draw_list *list)
{
    for (int i = 0; i < MAX_PARTICLES; i += list->calm ? CALM_THINNING : 1) {
        const struct particle *particle = &effects->particles[i];

        if (particle->picture && particle->underfoot == underfoot)
            draw_particle(particle, draw_time(list, effects->ticks - particle->born), list);
    }
}

void effects_draw_dust(const struct effects *effects, struct draw_list *list)
{
    draw_particles(effects, true, list);
}

void effects_draw(const struct effects *effects, struct draw_list *list)
{
    float now = draw_time(list, effects->ticks);

    draw_particles(effects, false, list);
    for (int i = 0; i < MAX_FLOATERS; i++) {
        float age = now - (float)effects->floaters[i].born;

        if (effects->floaters[i].fill != COLOR_NONE && age < FLOATER_TICKS)
            draw_floater(&effects->floaters[i], age, list);
    }
    if (effects->banner.words)
        draw_banner(effects, now - (float)effects->banner.born, list);
}
