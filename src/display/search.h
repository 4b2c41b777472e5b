/* One look at the machine's own screens: DRM first, then fbdev. */
#pragma once

#include <glob.h>

#include "display/notes.h"
#include "display/output.h"

#define DRM_NODES "/dev/dri/card[0-9]*"
#define FBDEV_NODES "/dev/fb[0-9]*"
#define SCREEN_NODES "{" DRM_NODES "," FBDEV_NODES "}" /* needs GLOB_BRACE */

struct search {
    const struct display_options *options;
    const struct output_host *host;
    bool probe; /* ask the screens themselves, which can stall and flicker */

    /* The one in use, or NULL. The search keeps it if it is still the best, or else closes it. */
    struct output *output;
    bool replaced; /* `output` is not the one that the search began with */
    bool has_card; /* a DRM card with outputs was opened */
    struct notes notes;
};

void search_screens(struct search *search);

/* For the backends. Each returns whether `output` is now one of its own. */
bool drm_search(struct search *search);
bool fbdev_search(struct search *search);

/* Closes the output in use, and puts another or NULL in its place. */
void search_replace(struct search *search, struct output *output);
/* Opens a node, unless display.device names another. Returns -1 when it is passed over. */
int search_open_node(struct search *search, const char *path);
