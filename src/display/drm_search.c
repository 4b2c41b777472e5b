/* Lists the connectors of every DRM card, and lights the best one that will light. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "display/drm_output.h"
#include "display/search.h"

enum { MAX_CARDS = 64, MAX_OFFERS = 128, MAX_SIZES_TRIED = 4 };

struct survey {
    int fds[MAX_CARDS];
    int card_count;
    struct screen_offer offers[MAX_OFFERS];
    int offer_count;
};

static struct output *drm_in_use(const struct search *search)
{
    return search->output && search->output->kind == DISPLAY_DRM ? search->output : NULL;
}

/* Only a card's master may probe it, so the card in use is not opened afresh. */
static int open_card(struct search *search, const char *path)
{
    int fd = drm_in_use(search) ? drm_card_fd(search->output, path) : -1;

    return fd >= 0 ? fcntl(fd, F_DUPFD_CLOEXEC, 0) : search_open_node(search, path);
}

static drmModeConnector *read_connector(int fd, uint32_t id, bool probe)
{
    if (!probe) {
        drmModeConnector *known = drmModeGetConnectorCurrent(fd, id);

        /* Without modes, it has never been probed. */
        if (!known || known->connection == DRM_MODE_DISCONNECTED || known->count_modes > 0)
            return known;
        drmModeFreeConnector(known);
    }
    return drmModeGetConnector(fd, id);
}

static void list_connectors(struct search *search, struct survey *survey, int fd, const char *path,
                            const drmModeRes *resources)
{
    drmVersion *version = drmGetVersion(fd);

    for (int i = 0; i < resources->count_connectors && survey->offer_count < MAX_OFFERS; i++) {
        drmModeConnector *state = read_connector(fd, resources->connectors[i], search->probe);

        if (!state)
            continue;

        struct screen_offer *offer = &survey->offers[survey->offer_count++];
        const char *type = drmModeGetConnectorTypeName(state->connector_type);

        *offer = (struct screen_offer){ .state = state, .fd = fd };
        copy_text(offer->card, sizeof(offer->card), path);
        copy_text(offer->driver, sizeof(offer->driver), version ? version->name : "");
        snprintf(offer->connector, sizeof(offer->connector), "%s-%u", type ? type : "Unknown",
                 state->connector_type_id);
        offer->in_use = drm_in_use(search) && drm_is_on(search->output, offer);
    }
    drmFreeVersion(version);
}

static void survey_card(struct search *search, struct survey *survey, const char *path)
{
    int fd = open_card(search, path);

    if (fd < 0)
        return;
    survey->fds[survey->card_count++] = fd;

    drmModeRes *resources = drmModeGetResources(fd);
    uint64_t has_dumb_buffers = 0;

    drmGetCap(fd, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers);
    if (!resources || resources->count_connectors == 0 || !has_dumb_buffers) {
        notes_add(&search->notes, "%s: it cannot drive a screen", path);
    } else {
        search->has_card = true;
        if (drmIsMaster(fd))
            list_connectors(search, survey, fd, path, resources);
        else
            notes_add(&search->notes,
                      "%s: another program, such as a desktop or Plymouth, is its DRM master",
                      path);
    }
    drmModeFreeResources(resources);
}

static void end_survey(struct survey *survey)
{
    for (int i = 0; i < survey->offer_count; i++)
        drmModeFreeConnector(survey->offers[i].state);
    for (int i = 0; i < survey->card_count; i++)
        close(survey->fds[i]);
    free(survey);
}

/* Returns how many modes are left. */
static int drop_size(drmModeModeInfo *modes, int count, drmModeModeInfo failed)
{
    int kept = 0;

    for (int i = 0; i < count; i++)
        if (modes[i].hdisplay != failed.hdisplay || modes[i].vdisplay != failed.vdisplay)
            modes[kept++] = modes[i];
    return kept;
}

/* A smaller picture is better than none, should the best be too much for the card. */
static struct output *light(struct search *search, const struct screen_offer *offer)
{
    int count = offer->state->count_modes;
    drmModeModeInfo *modes = allocate(count, sizeof(*modes));
    struct output *output = NULL;
    struct error err;

    memcpy(modes, offer->state->modes, count * sizeof(*modes));
    for (int tried = 0; !output && count > 0 && tried < MAX_SIZES_TRIED; tried++) {
        int best = choose_mode(modes, count, tried ? "" : search->options->mode, &search->notes);

        output = drm_open(offer, &modes[best], search->host, &err);
        if (!output) {
            notes_add(&search->notes, "%s %s: %s", offer->card, offer->connector, err.message);
            count = drop_size(modes, count, modes[best]);
        }
    }
    free(modes);
    return output;
}

static bool keep(struct search *search, const struct screen_offer *best)
{
    if (!best->in_use || !drm_relight(search->output, best))
        return false;
    /* For its note alone: a wrong display.mode is as wrong as before. */
    choose_mode(best->state->modes, best->state->count_modes, search->options->mode,
                &search->notes);
    return true;
}

/* Returns the index of the offer that is now in use, or `count`. */
static int use_best(struct search *search, const struct screen_offer *offers, int count)
{
    if (count > 0 && keep(search, &offers[0]))
        return 0;
    if (drm_in_use(search))
        search_replace(search, NULL);
    for (int i = 0; i < count; i++) {
        struct output *output = light(search, &offers[i]);

        if (output) {
            search_replace(search, output);
            return i;
        }
    }
    return count;
}

bool drm_search(struct search *search)
{
    struct survey *survey = allocate(1, sizeof(*survey));
    struct screen_offer *offers = survey->offers;
    glob_t cards = { 0 };

    glob(DRM_NODES, 0, NULL, &cards);
    for (size_t i = 0; i < cards.gl_pathc && i < MAX_CARDS; i++)
        survey_card(search, survey, cards.gl_pathv[i]);
    globfree(&cards);

    int usable =
        choose_screens(offers, survey->offer_count, search->options->connector, &search->notes);
    int used = use_best(search, offers, usable);

    for (int i = used + 1; i < usable; i++)
        notes_add(&search->notes, "%s %s: another screen is in use", offers[i].card,
                  offers[i].connector);
    end_survey(survey);
    return used < usable;
}
