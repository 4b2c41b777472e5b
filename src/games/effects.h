/*
 * Particles, floating numbers and banners. They have their own random
 * numbers, so adding one never changes how a game plays. All zero is empty.
 */
#pragma once

#include "base/rng.h"
#include "games/game.h"

enum { MAX_PARTICLES = 60, MAX_FLOATERS = 8 };

struct particle {
    const char *picture;
    struct vec from, travel;
    int born, life;
    bool underfoot;
};

struct floater {
    const char *words; /* NULL for just the signed number */
    int number;
    color fill;
    struct vec from;
    int born;
};

struct effects {
    struct rng rng;
    int ticks;
    struct particle particles[MAX_PARTICLES];
    struct floater floaters[MAX_FLOATERS];
    int next_particle, next_floater;
    struct {
        const char *words;
        int number, born;
    } banner;
    bool record_cheered;
};

void effects_tick(struct effects *effects);

/* Throws `count` copies of a picture, such as "common/puff", up to `reach` units outwards. */
void effects_burst(struct effects *effects, const char *picture, struct vec at, int count,
                   float reach);
/* One particle that drifts by `travel`. */
void effects_trail(struct effects *effects, const char *picture, struct vec at, struct vec travel);
/* The same, but drawn under the characters. */
void effects_dust(struct effects *effects, const char *picture, struct vec at, struct vec travel);

/* Floats "+2" or "-2" upwards. */
void effects_number(struct effects *effects, struct vec at, int number, color fill);
/* Floats a short phrase, with `number` for its {n}. */
void effects_words(struct effects *effects, struct vec at, const char *words, int number,
                   color fill);
/* Large words across the upper field, for a second and a half. */
void effects_banner(struct effects *effects, const char *words, int number);
/*
 * Call after each tick of play. Cheers a score that passes the best, once and
 * between other words, and takes the banner down to make way for the ending.
 */
void effects_watch(struct effects *effects, struct game_status status, int best,
                   struct sound_list *sounds);

/* The semitones that take a run of pickups up a major scale. */
int streak_pitch(int streak);

/* The dust goes before the characters, and the rest after them. */
void effects_draw_dust(const struct effects *effects, struct draw_list *list);
void effects_draw(const struct effects *effects, struct draw_list *list);
