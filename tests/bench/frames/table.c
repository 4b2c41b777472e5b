#include "bench/frames/table.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* A frame that costs more than so many of a peer's is a hitch. */
enum { HITCH = 2 };

struct scene *table_scene(struct table *table, const char *name, bool is_game)
{
    struct scene *scene = table->scenes;

    while (scene < table->scenes + table->count && strcmp(scene->name, name) != 0)
        scene++;
    if (scene == table->scenes + table->count) {
        assert(table->count < MAX_SCENES);
        table->count++;
        scene->name = name;
        scene->is_game = is_game;
    }
    return scene;
}

void scene_add_frame(struct scene *scene, double ours, double helper)
{
    assert(scene->frames < MAX_SCENE_FRAMES);
    scene->ours[scene->frames++] = ours;
    scene->helper += helper;
}

void scene_add_sample(struct scene *scene, struct rival_costs costs)
{
    for (int i = 0; i < PEER_COUNT; i++)
        scene->rivals.peers[i] += costs.peers[i];
    scene->rivals.limit += costs.limit;
    scene->samples++;
}

static double mean_of(const struct scene *scene, int first, int count)
{
    double sum = 0;

    for (int i = first; i < first + count; i++)
        sum += scene->ours[i];
    return sum / count;
}

/* The mean of the dearest run of so many frames. */
static double dearest(const struct scene *scene, int count)
{
    double most = 0;

    for (int first = 0; first + count <= scene->frames; first++)
        most = fmax(most, mean_of(scene, first, count));
    return most;
}

static double best_peer(const struct scene *scene)
{
    double best = INFINITY;

    for (int i = 0; i < PEER_COUNT; i++)
        best = fmin(best, scene->rivals.peers[i] / scene->samples);
    return best;
}

static double gain(const struct scene *scene, bool with_helper)
{
    return best_peer(scene) /
           (mean_of(scene, 0, scene->frames) + with_helper * scene->helper / scene->frames);
}

static void print_scene(const struct scene *scene)
{
    double ours = mean_of(scene, 0, scene->frames);
    double limit = scene->rivals.limit / scene->samples;
    int hitches = 0;

    for (int i = 0; i < scene->frames; i++)
        hitches += scene->ours[i] > HITCH * best_peer(scene);
    printf("| %s | %.0f |", scene->name, ours);
    for (int i = 0; i < PEER_COUNT; i++)
        printf(" %.0f |", scene->rivals.peers[i] / scene->samples);
    printf(" **%.1fx** | %.1fx |", gain(scene, false), gain(scene, true));
    printf(" %.0f | %.0f |", limit, dearest(scene, TICKS_PER_SECOND));
    printf(" %.0f | %d of %d |\n", dearest(scene, 1), hitches, scene->frames);
}

static double games_gain(const struct table *table, bool with_helper)
{
    double log_sum = 0;
    int count = 0;

    for (int i = 0; i < table->count; i++) {
        if (table->scenes[i].is_game) {
            log_sum += log(gain(&table->scenes[i], with_helper));
            count++;
        }
    }
    return count ? exp(log_sum / count) : 0;
}

static void print_scenes(const struct table *table, bool games)
{
    for (int i = 0; i < table->count; i++) {
        if (table->scenes[i].is_game == games)
            print_scene(&table->scenes[i]);
    }
}

void table_print(const struct table *table, const char *title)
{
    printf("| %s, µs | Ours |", title);
    for (int i = 0; i < PEER_COUNT; i++)
        printf(" %s |", peers[i]->name);
    printf(" Gain | With helper | Limit | Busiest second | Worst frame | Hitches |\n");
    printf("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    print_scenes(table, true);
    if (games_gain(table, false) > 0)
        printf("| *geometric mean* | | | | | **%.1fx** | %.1fx | | | | |\n",
               games_gain(table, false), games_gain(table, true));
    print_scenes(table, false);
    printf("\n");
}
