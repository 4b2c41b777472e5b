/* A still sky for each time of day, and the clouds that drift down over it. */
#include "games/hud.h"
#include "games/sky/sky.h"
#include "scene/motion.h"

enum { COUNTRY_HEIGHT = 220, CLOUD_MARGIN = 70, MELTING = 110 };

static const struct {
    const char *air, *light, *haze;
} times_of_day[] = {
    { "sky/noon", "sky/sun", "sky/noon-haze" },
    { "sky/sunset", "sky/sun", "sky/sunset-haze" },
    { "sky/dawn", "sky/rainbow", "sky/dawn-haze" },
};

/* Far to near. */
static const struct layer {
    const char *picture;
    int count;
    float speed;
    bool streaks; /* means nothing when it stands still */
} layers[] = {
    { "sky/cloud-far", 5, 0.35f, false },
    { "sky/cloud-middle", 3, 0.8f, false },
    { "sky/cloud-near", 2, 1.6f, false },
    { "sky/breeze", 3, 5, true },
};

static void draw_backdrop(struct draw_list *list, int level)
{
    struct vec field = list->field;
    int time = (level - 1) % ARRAY_COUNT(times_of_day);

    draw_stretched(list, times_of_day[time].air, box_of(field));
    draw_picture(list, times_of_day[time].light,
                 vec(field.x - 190, hud_height(field) + field.y * 0.14f));
    draw_picture(list, "sky/birds", vec(field.x * 0.26f, field.y * 0.4f));
    draw_picture(list, "sky/high-cloud", vec(90, field.y * 0.27f));
    draw_posed(list, "sky/high-cloud", vec(field.x - 70, field.y * 0.5f),
               (struct pose){ .mirror = true });
    draw_tiled(list, "sky/country", box_edges(0, field.y - COUNTRY_HEIGHT, field.x, field.y), 1);
    draw_picture(list, "sky/bank", vec(200, field.y - 130));
    draw_posed(list, "sky/bank", vec(field.x - 160, field.y - 104),
               (struct pose){ .mirror = true, .scale = 0.8f });
    draw_stretched(list, times_of_day[time].haze,
                   box_edges(0, field.y - 2 * COUNTRY_HEIGHT, field.x, field.y));
    draw_end_backdrop(list);
}

/* A cloud melts away at the horizon, and comes back somewhere else in its own lane. */
static void draw_clouds(struct draw_list *list, const struct layer *layer, float now)
{
    float horizon = list->field.y - COUNTRY_HEIGHT * 0.75f;
    float lap_length = horizon + CLOUD_MARGIN;
    float lane = list->field.x / (float)layer->count;

    for (int i = 0; i < layer->count; i++) {
        float laps = now * layer->speed / lap_length + (float)(i + 1) * 0.382f + layer->speed;
        struct rng place = rng_seed((uint64_t)laps * 64 + (uint64_t)(layer - layers) * 8 + i);
        float x = lane * ((float)i + rng_between(&place, 0.1f, 0.9f));
        float y = (laps - floorf(laps)) * lap_length - CLOUD_MARGIN;

        draw_posed(list, layer->picture, vec(x, y),
                   (struct pose){
                       .mirror = rng_chance(&place, 0.5f),
                       .fade = roundf(16 * progress(y - (horizon - MELTING), MELTING)) / 16,
                   });
    }
}

void sky_draw_scenery(struct draw_list *list, int level, float now)
{
    draw_backdrop(list, level);
    for (int i = 0; i < ARRAY_COUNT(layers); i++)
        if (!(list->calm && layers[i].streaks))
            draw_clouds(list, &layers[i], now);
}
