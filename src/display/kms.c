#include "display/kms.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

#include "display/choice.h"

struct kms {
    int fd;
    uint32_t connector, crtc;
    drmModeModeInfo mode;
    drmModeCrtc *before;
    bool lit;
    bool cannot_flip; /* a legacy driver that has no page flips */

    /* Atomic drivers only. */
    uint32_t plane;
    uint32_t framebuffer_property, damage_property;
    drmModeAtomicReq *flip;
};

struct property {
    uint32_t id; /* 0 when the object has no such property */
    uint64_t value;
    char value_name[DRM_PROP_NAME_LEN]; /* of an enumeration */
};

static struct property find_property(int fd, uint32_t object, const char *name)
{
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, DRM_MODE_OBJECT_ANY);
    struct property found = { 0 };

    for (uint32_t i = 0; all && i < all->count_props && !found.id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);

        if (property && strcmp(property->name, name) == 0) {
            found.id = property->prop_id;
            found.value = all->prop_values[i];
            for (int e = 0; e < property->count_enums; e++)
                if (property->enums[e].value == found.value)
                    copy_text(found.value_name, sizeof(found.value_name), property->enums[e].name);
        }
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
    return found;
}

/* Returns the CRTC's index, or -1. A connector that was never lit has no encoder yet. */
static int find_crtc(struct kms *kms, const drmModeConnector *connector)
{
    drmModeRes *resources = drmModeGetResources(kms->fd);
    drmModeEncoder *encoder = drmModeGetEncoder(kms->fd, connector->encoder_id);
    int index = -1;

    if (resources) {
        for (int i = 0; encoder && i < resources->count_crtcs; i++)
            if (resources->crtcs[i] == encoder->crtc_id)
                index = i;
        index = choose_crtc(drmModeConnectorGetPossibleCrtcs(kms->fd, connector), index);
        if (index >= 0 && index < resources->count_crtcs)
            kms->crtc = resources->crtcs[index];
    }
    drmModeFreeEncoder(encoder);
    drmModeFreeResources(resources);
    return kms->crtc ? index : -1;
}

static uint32_t find_primary_plane(const struct kms *kms, int crtc_index)
{
    drmModePlaneRes *planes = drmModeGetPlaneResources(kms->fd);
    uint32_t found = 0;

    for (uint32_t i = 0; planes && i < planes->count_planes && !found; i++) {
        drmModePlane *plane = drmModeGetPlane(kms->fd, planes->planes[i]);

        /* The kernel will not move a plane straight from one CRTC to another. */
        if (plane && (plane->possible_crtcs >> crtc_index & 1) &&
            (plane->crtc_id == 0 || plane->crtc_id == kms->crtc) &&
            find_property(kms->fd, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY)
            found = plane->plane_id;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return found;
}

struct kms *kms_open(int fd, const drmModeConnector *connector, const drmModeModeInfo *mode,
                     struct error *err)
{
    struct kms *kms = allocate(1, sizeof(*kms));

    *kms = (struct kms){ .fd = fd, .connector = connector->connector_id, .mode = *mode };

    int crtc_index = find_crtc(kms, connector);

    if (crtc_index < 0) {
        error_set(err, "no CRTC can drive it");
        kms_close(kms);
        return NULL;
    }
    kms->before = drmModeGetCrtc(fd, kms->crtc);
    if (drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0)
        kms->plane = find_primary_plane(kms, crtc_index);
    if (kms->plane) {
        kms->framebuffer_property = find_property(fd, kms->plane, "FB_ID").id;
        kms->damage_property = find_property(fd, kms->plane, "FB_DAMAGE_CLIPS").id;
        kms->flip = drmModeAtomicAlloc();
    }
    return kms;
}

void kms_close(struct kms *kms)
{
    if (!kms)
        return;

    drmModeCrtc *before = kms->before;

    if (kms->lit && before && before->mode_valid && before->buffer_id)
        drmModeSetCrtc(kms->fd, kms->crtc, before->buffer_id, before->x, before->y, &kms->connector,
                       1, &before->mode);
    drmModeFreeCrtc(before);
    drmModeAtomicFree(kms->flip);
    free(kms);
}

/* Properties that the object lacks are skipped. */
static void request_set(const struct kms *kms, drmModeAtomicReq *request, uint32_t object,
                        const char *name, uint64_t value)
{
    uint32_t property = find_property(kms->fd, object, name).id;

    if (property)
        drmModeAtomicAddProperty(request, object, property, value);
}

/* The last owner may have left a cursor on show, or another connector on our CRTC. */
static void request_others_off(const struct kms *kms, drmModeAtomicReq *request)
{
    drmModeRes *resources = drmModeGetResources(kms->fd);
    drmModePlaneRes *planes = drmModeGetPlaneResources(kms->fd);

    for (int i = 0; resources && i < resources->count_connectors; i++)
        if (resources->connectors[i] != kms->connector)
            request_set(kms, request, resources->connectors[i], "CRTC_ID", 0);
    for (int i = 0; resources && i < resources->count_crtcs; i++)
        if (resources->crtcs[i] != kms->crtc) {
            request_set(kms, request, resources->crtcs[i], "ACTIVE", 0);
            request_set(kms, request, resources->crtcs[i], "MODE_ID", 0);
        }
    for (uint32_t i = 0; planes && i < planes->count_planes; i++)
        if (planes->planes[i] != kms->plane) {
            request_set(kms, request, planes->planes[i], "FB_ID", 0);
            request_set(kms, request, planes->planes[i], "CRTC_ID", 0);
        }
    drmModeFreePlaneResources(planes);
    drmModeFreeResources(resources);
}

static int set_mode_atomic(const struct kms *kms, uint32_t framebuffer)
{
    uint32_t mode;
    int result = drmModeCreatePropertyBlob(kms->fd, &kms->mode, sizeof(kms->mode), &mode);

    if (result < 0)
        return result;

    const struct {
        uint32_t object;
        const char *name;
        uint64_t value;
    } settings[] = {
        { kms->connector, "CRTC_ID", kms->crtc },
        { kms->connector, "link-status", DRM_MODE_LINK_STATUS_GOOD }, /* retrains a bad link */
        { kms->crtc, "MODE_ID", mode },
        { kms->crtc, "ACTIVE", 1 },
        { kms->plane, "FB_ID", framebuffer },
        { kms->plane, "CRTC_ID", kms->crtc },
        { kms->plane, "SRC_X", 0 },
        { kms->plane, "SRC_Y", 0 },
        { kms->plane, "SRC_W", (uint64_t)kms->mode.hdisplay << 16 },
        { kms->plane, "SRC_H", (uint64_t)kms->mode.vdisplay << 16 },
        { kms->plane, "CRTC_X", 0 },
        { kms->plane, "CRTC_Y", 0 },
        { kms->plane, "CRTC_W", kms->mode.hdisplay },
        { kms->plane, "CRTC_H", kms->mode.vdisplay },
        { kms->plane, "rotation", DRM_MODE_ROTATE_0 }, /* the console may have turned it */
    };
    drmModeAtomicReq *request = drmModeAtomicAlloc();

    request_others_off(kms, request);
    for (int i = 0; i < ARRAY_COUNT(settings); i++)
        request_set(kms, request, settings[i].object, settings[i].name, settings[i].value);
    result = drmModeAtomicCommit(kms->fd, request, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
    drmModeAtomicFree(request);
    drmModeDestroyPropertyBlob(kms->fd, mode);
    return result;
}

static int set_crtc(struct kms *kms, uint32_t framebuffer)
{
    return drmModeSetCrtc(kms->fd, kms->crtc, framebuffer, 0, 0, &kms->connector, 1, &kms->mode);
}

static int set_mode_legacy(struct kms *kms, uint32_t framebuffer)
{
    drmModeRes *resources = drmModeGetResources(kms->fd);

    for (int i = 0; resources && i < resources->count_crtcs; i++)
        if (resources->crtcs[i] != kms->crtc)
            drmModeSetCrtc(kms->fd, resources->crtcs[i], 0, 0, 0, NULL, 0, NULL);
    drmModeFreeResources(resources);
    drmModeSetCursor(kms->fd, kms->crtc, 0, 0, 0);
    return set_crtc(kms, framebuffer);
}

int kms_set_mode(struct kms *kms, uint32_t framebuffer)
{
    int result = kms->plane ? set_mode_atomic(kms, framebuffer) : set_mode_legacy(kms, framebuffer);

    kms->lit |= result == 0;
    return result;
}

static int flip_atomic(const struct kms *kms, uint32_t framebuffer,
                       const struct damage_rects *damage)
{
    struct drm_mode_rect clips[MAX_DAMAGE_RECTS];
    uint32_t blob = 0; /* stands for the whole picture */

    for (int i = 0; i < damage->count; i++) {
        struct rect rect = damage->rects[i];

        clips[i] =
            (struct drm_mode_rect){ rect.x, rect.y, rect.x + rect.width, rect.y + rect.height };
    }
    drmModeAtomicSetCursor(kms->flip, 0);
    drmModeAtomicAddProperty(kms->flip, kms->plane, kms->framebuffer_property, framebuffer);
    if (kms->damage_property && damage->count > 0 &&
        drmModeCreatePropertyBlob(kms->fd, clips, damage->count * sizeof(clips[0]), &blob) == 0)
        drmModeAtomicAddProperty(kms->flip, kms->plane, kms->damage_property, blob);

    int result = drmModeAtomicCommit(kms->fd, kms->flip,
                                     DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, NULL);

    if (blob)
        drmModeDestroyPropertyBlob(kms->fd, blob);
    return result;
}

/* Drivers without flips are those that copy the picture, and only when told of a change. */
static int show_without_flip(struct kms *kms, uint32_t framebuffer,
                             const struct damage_rects *damage)
{
    drmModeClip clips[MAX_DAMAGE_RECTS];
    int result = set_crtc(kms, framebuffer);

    for (int i = 0; i < damage->count; i++) {
        struct rect rect = damage->rects[i];

        clips[i] = (drmModeClip){ rect.x, rect.y, rect.x + rect.width, rect.y + rect.height };
    }
    if (result == 0 && damage->count > 0)
        drmModeDirtyFB(kms->fd, framebuffer, clips, damage->count);
    return result;
}

int kms_flip(struct kms *kms, uint32_t framebuffer, const struct damage_rects *damage,
             bool *pending)
{
    *pending = true;
    if (kms->plane)
        return flip_atomic(kms, framebuffer, damage);
    if (!kms->cannot_flip) {
        int result =
            drmModePageFlip(kms->fd, kms->crtc, framebuffer, DRM_MODE_PAGE_FLIP_EVENT, NULL);

        if (result != -EINVAL)
            return result;
        kms->cannot_flip = true;
    }
    *pending = false;
    return show_without_flip(kms, framebuffer, damage);
}

/* The kernel translates this legacy property for atomic drivers too. */
void kms_set_power(struct kms *kms, bool on)
{
    drmModeConnectorSetProperty(kms->fd, kms->connector,
                                find_property(kms->fd, kms->connector, "DPMS").id,
                                on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF);
}

int kms_rotation(const struct kms *kms)
{
    struct property orientation = find_property(kms->fd, kms->connector, "panel orientation");

    return rotation_for_orientation(orientation.value_name);
}
