/*
 * A script's screenshot goes to a file. A client's goes back over the socket,
 * as raw pixels in a memory file, so that the daemon writes no path of a
 * client's choosing and spends no frame on compression.
 */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "daemon/commands/commands.h"
#include "daemon/frames/picture.h"
#include "render/pictures/png.h"

static bool save(struct call *call, struct pixels picture, size_t size)
{
    picture.data = allocate(size, 1);
    picture_snapshot(call->daemon, &picture);

    bool saved = png_save(call->arguments[0], &picture, call->err);

    free(picture.data);
    return saved;
}

/* Most of a screenshot's cost is the kernel's, in finding and mapping the memory. */
static bool map_picture(struct call *call)
{
    size_t size = pixels_size(&call->mapped);
    int fd = call->attachment = memfd_create("screenshot", MFD_CLOEXEC);
    void *data = fd >= 0 && ftruncate(fd, (off_t)size) == 0
                     ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, fd, 0)
                     : MAP_FAILED;

    if (data == MAP_FAILED)
        return error_set(call->err, "no room for the picture: %s", strerror(errno));
    call->mapped.data = data;
    return true;
}

static bool paint(struct call *call)
{
    struct pixels now = picture_snapshot_format(call->daemon);

    if (now.width != call->mapped.width || now.height != call->mapped.height)
        return error_set(call->err, "the screen changed size; try again");
    picture_snapshot(call->daemon, &call->mapped);
    call->slow = call_unmap;
    return true;
}

bool command_screenshot(struct call *call)
{
    struct pixels picture = picture_snapshot_format(call->daemon);
    size_t size = pixels_size(&picture);

    json_object_update_new(call->reply,
                           json_pack("{si si}", "width", picture.width, "height", picture.height));
    if (call->origin == FROM_SCRIPT)
        return save(call, picture, size);
    call->mapped = picture;
    call->slow = map_picture;
    call->then = paint;
    return true;
}
