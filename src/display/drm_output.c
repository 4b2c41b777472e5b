#include "display/drm_output.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>

#include "display/kms.h"

struct dumb_buffer {
    uint32_t handle, framebuffer;
    uint64_t size;
};

struct drm {
    struct output output;
    const struct output_host *host;
    int fd;
    struct screen_offer offer; /* for its names */
    drmModeModeInfo *modes;    /* all that the screen offered, to know it again by */
    int mode_count;

    struct kms *kms;
    struct dumb_buffer dumb[MAX_BUFFERS];
    int front;
    sd_event_source *events;
    uint32_t sequence; /* of the last vertical blank */
};

static const struct format {
    enum pixel_format pixels;
    uint32_t fourcc, bits;
} formats[] = {
    { PIXELS_XRGB8888, DRM_FORMAT_XRGB8888, 32 },
    { PIXELS_RGB565, DRM_FORMAT_RGB565, 16 },
};

/*
 * True if a flip has ended. A driver without vertical blanks never advances the sequence.
 * drmHandleEvent() would hand back a flip's own pointer, and a flip can outlive its output.
 */
static bool read_flip(struct drm *drm, usec *vblank)
{
    struct drm_event_vblank event;
    bool flipped = false;

    while (read(drm->fd, &event, sizeof(event)) == sizeof(event)) {
        if (event.base.type != DRM_EVENT_FLIP_COMPLETE)
            continue;
        flipped = true;
        *vblank =
            event.sequence == drm->sequence ? 0 : event.tv_sec * USEC_PER_SECOND + event.tv_usec;
        drm->sequence = event.sequence;
    }
    return flipped;
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *context)
{
    struct drm *drm = context;
    usec vblank;

    (void)fd;
    /* A dead descriptor would spin the loop. The next flip finds out what is wrong. */
    if (events & (EPOLLERR | EPOLLHUP))
        return sd_event_source_set_enabled(source, SD_EVENT_OFF);
    if (read_flip(drm, &vblank))
        drm->host->shown(drm->host->context, vblank);
    return 0;
}

static void wait_for_flip(struct drm *drm)
{
    usec vblank;

    poll(&(struct pollfd){ .fd = drm->fd, .events = POLLIN }, 1, FLIP_TIMEOUT / USEC_PER_MSEC);
    read_flip(drm, &vblank);
}

static enum present_result present(struct output *output, int buffer,
                                   const struct damage_rects *damage, struct error *err)
{
    struct drm *drm = (struct drm *)output;
    bool pending;
    int result = kms_flip(drm->kms, drm->dumb[buffer].framebuffer, damage, &pending);

    if (result < 0) {
        error_set(err, "cannot flip: %s", strerror(-result));
        return result == -EBUSY || result == -ENOMEM ? PRESENT_REFUSED : PRESENT_LOST;
    }
    drm->front = buffer;
    if (pending && !drm->host->unpaced)
        return PRESENT_PENDING;
    if (pending)
        wait_for_flip(drm);
    return PRESENT_DONE;
}

static void set_power(struct output *output, bool on)
{
    kms_set_power(((struct drm *)output)->kms, on);
}

static int create_buffer(struct drm *drm, int index, const drmModeModeInfo *mode,
                         const struct format *format)
{
    struct dumb_buffer *dumb = &drm->dumb[index];
    uint32_t pitch;
    uint64_t offset;
    int result = drmModeCreateDumbBuffer(drm->fd, mode->hdisplay, mode->vdisplay, format->bits, 0,
                                         &dumb->handle, &pitch, &dumb->size);

    if (result == 0)
        result = drmModeAddFB2(drm->fd, mode->hdisplay, mode->vdisplay, format->fourcc,
                               (uint32_t[4]){ dumb->handle }, (uint32_t[4]){ pitch },
                               (uint32_t[4]){ 0 }, &dumb->framebuffer, 0);
    if (result == 0)
        result = drmModeMapDumbBuffer(drm->fd, dumb->handle, &offset);
    if (result != 0)
        return result;

    void *map =
        mmap64(NULL, dumb->size, PROT_READ | PROT_WRITE, MAP_SHARED, drm->fd, (off64_t)offset);

    if (map == MAP_FAILED)
        return -errno;
    drm->output.buffers[index] = (struct pixels){
        .data = map,
        .width = mode->hdisplay,
        .height = mode->vdisplay,
        .pitch = (int)pitch,
        .format = format->pixels,
    };
    return 0;
}

static void destroy_buffers(struct drm *drm)
{
    for (int i = 0; i < MAX_BUFFERS; i++) {
        struct dumb_buffer *dumb = &drm->dumb[i];

        if (drm->output.buffers[i].data)
            munmap(drm->output.buffers[i].data, dumb->size);
        if (dumb->framebuffer)
            drmModeRmFB(drm->fd, dumb->framebuffer);
        if (dumb->handle)
            drmModeDestroyDumbBuffer(drm->fd, dumb->handle);
        *dumb = (struct dumb_buffer){ 0 };
        drm->output.buffers[i].data = NULL;
    }
}

/* A card may lack the memory or bandwidth for a format that it lists, so each is simply tried. */
static bool light(struct drm *drm, const drmModeModeInfo *mode, struct error *err)
{
    int result = 0;

    for (int f = 0; f < ARRAY_COUNT(formats); f++) {
        result = 0;
        for (int i = 0; i < MAX_BUFFERS && result == 0; i++)
            result = create_buffer(drm, i, mode, &formats[f]);
        if (result == 0)
            result = kms_set_mode(drm->kms, drm->dumb[drm->front].framebuffer);
        if (result == 0)
            return true;
        destroy_buffers(drm);
    }
    return error_set(err, "cannot show %dx%d: %s", mode->hdisplay, mode->vdisplay,
                     strerror(-result));
}

static void close_drm(struct output *output)
{
    struct drm *drm = (struct drm *)output;

    sd_event_source_disable_unref(drm->events);
    kms_close(drm->kms);
    destroy_buffers(drm);
    close(drm->fd);
    free(drm->modes);
    free(drm);
}

struct output *drm_open(const struct screen_offer *offer, const drmModeModeInfo *mode,
                        const struct output_host *host, struct error *err)
{
    static const struct output_ops ops = {
        .present = present,
        .set_power = set_power,
        .close = close_drm,
    };
    const drmModeConnector *state = offer->state;
    struct drm *drm = allocate(1, sizeof(*drm));

    *drm = (struct drm){
        .output = {
            .ops = &ops,
            .kind = DISPLAY_DRM,
            .width_mm = (int)state->mmWidth,
            .height_mm = (int)state->mmHeight,
            .refresh_mhz = mode_refresh_mhz(mode),
            .buffer_count = MAX_BUFFERS,
        },
        .host = host,
        .fd = fcntl(offer->fd, F_DUPFD_CLOEXEC, 0),
        .offer = *offer,
        .modes = allocate(state->count_modes, sizeof(*mode)),
        .mode_count = state->count_modes,
        .front = MAX_BUFFERS - 1,
    };
    drm->offer.state = NULL;
    memcpy(drm->modes, state->modes, state->count_modes * sizeof(*mode));
    snprintf(drm->output.name, sizeof(drm->output.name), "%s %s", offer->card, offer->connector);

    int result = sd_event_add_io(host->loop, &drm->events, drm->fd, EPOLLIN, on_readable, drm);

    if (result < 0) {
        error_set(err, "cannot watch it: %s", strerror(-result));
        goto fail;
    }
    drm->kms = kms_open(drm->fd, state, mode, err);
    if (!drm->kms || !light(drm, mode, err))
        goto fail;
    drm->output.rotation = kms_rotation(drm->kms);
    return &drm->output;

fail:
    close_drm(&drm->output);
    return NULL;
}

int drm_card_fd(const struct output *output, const char *card)
{
    const struct drm *drm = (const struct drm *)output;
    uint64_t value;

    /* A card that has gone fails every call, and another may have taken its number. */
    if (strcmp(drm->offer.card, card) != 0 || drmGetCap(drm->fd, DRM_CAP_DUMB_BUFFER, &value) != 0)
        return -1;
    return drm->fd;
}

bool drm_is_on(const struct output *output, const struct screen_offer *offer)
{
    const struct drm *drm = (const struct drm *)output;

    return drm_card_fd(output, offer->card) >= 0 &&
           strcmp(drm->offer.connector, offer->connector) == 0;
}

bool drm_relight(struct output *output, const struct screen_offer *offer)
{
    struct drm *drm = (struct drm *)output;
    const drmModeConnector *state = offer->state;

    return state->count_modes == drm->mode_count && (int)state->mmWidth == output->width_mm &&
           memcmp(state->modes, drm->modes, drm->mode_count * sizeof(drm->modes[0])) == 0 &&
           kms_set_mode(drm->kms, drm->dumb[drm->front].framebuffer) == 0;
}
