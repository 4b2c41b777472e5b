/* Gathers what frames cost, scene by scene, and prints it. Costs are in microseconds. */
#pragma once

#include "bench/frames/rivals.h"

enum { MAX_SCENE_FRAMES = SECONDS(180), MAX_SCENES = 24 };

struct scene {
    const char *name;
    bool is_game;
    int frames, samples;
    double helper;             /* summed over the frames */
    struct rival_costs rivals; /* summed over the samples */
    double ours[MAX_SCENE_FRAMES];
};

struct table {
    int count;
    struct scene scenes[MAX_SCENES];
};

/* Adds the scene if it is new. */
struct scene *table_scene(struct table *table, const char *name, bool is_game);

void scene_add_frame(struct scene *scene, double ours, double helper);
void scene_add_sample(struct scene *scene, struct rival_costs costs);

void table_print(const struct table *table, const char *title);
