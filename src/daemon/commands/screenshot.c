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

#include "daemon/commands.h"
#include "daemon/picture.h"
#include "render/png.h"

static bool save(struct call *call, struct pixels picture, size_t size)
{
    picture.data = allocate(size, 1);
    picture_snapshot(call->daemon, &picture);

    bool saved = png_save(call->arguments[0], &picture, call->err);

    free(picture.data);
    return saved;
}

static bool attach(struct call *call, struct pixels picture, size_t size)
{
    int fd = memfd_create("screenshot", MFD_CLOEXEC);

    picture.data = fd >= 0 && ftruncate(fd, (off_t)size) == 0
                       ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, fd, 0)
                       : MAP_FAILED;
    if (picture.data == MAP_FAILED) {
        error_set(call->err, "no room for the picture: %s", strerror(errno));
        if (fd >= 0)
            close(fd);
        return false;
    }
    picture_snapshot(call->daemon, &picture);
    munmap(picture.data, size);
    call->attachment = fd;
    return true;
}

bool command_screenshot(struct call *call)
{
    struct pixels picture = picture_snapshot_format(call->daemon);
    size_t size = (size_t)picture.pitch * picture.height;

    json_object_update_new(call->reply,
                           json_pack("{si si}", "width", picture.width, "height", picture.height));
    return call->origin == FROM_SCRIPT ? save(call, picture, size) : attach(call, picture, size);
}
