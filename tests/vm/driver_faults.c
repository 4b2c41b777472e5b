/*
 * Preloaded into the kiosk, this makes a real DRM driver misbehave as none of
 * QEMU's does. DRIVER_FAULT is "legacy" (no atomic calls), "no-flips" (nor
 * page flips) or "flaky" (flips that are refused, or never confirmed).
 */
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static bool fault_is(const char *name)
{
    const char *fault = getenv("DRIVER_FAULT");

    return fault && strcmp(fault, name) == 0;
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    return fault_is("flaky") ? REAL(drmSetClientCap)(fd, capability, value) : -1;
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
    if (fault_is("no-flips"))
        return -EINVAL;
    return REAL(drmModePageFlip)(fd, crtc_id, fb_id, flags, user_data);
}

int drmModeAtomicCommit(int fd, drmModeAtomicReqPtr req, uint32_t flags, void *user_data)
{
    static int flips;

    if ((flags & DRM_MODE_PAGE_FLIP_EVENT) && ++flips % 3 == 0)
        return -EBUSY;
    if (flips == 4 || flips == 10)
        flags &= ~DRM_MODE_PAGE_FLIP_EVENT;
    return REAL(drmModeAtomicCommit)(fd, req, flags, user_data);
}
