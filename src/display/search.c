#include "display/search.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

/* Links such as /dev/dri/by-path/... name the same node, and survive renumbering. */
static bool same_node(const char *a, const char *b)
{
    struct stat first, second;

    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISCHR(first.st_mode) &&
           S_ISCHR(second.st_mode) && first.st_rdev == second.st_rdev;
}

int search_open_node(struct search *search, const char *path)
{
    const char *wanted = search->options->device;

    if (*wanted && !same_node(wanted, path)) {
        notes_add(&search->notes, "%s: display.device names another", path);
        return -1;
    }

    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);

    if (fd < 0)
        notes_add(&search->notes, "%s: cannot open it: %s%s", path, strerror(errno),
                  errno == EACCES ? "; the user must be in the group video" : "");
    return fd;
}

void search_replace(struct search *search, struct output *output)
{
    output_close(search->output);
    search->output = output;
    search->replaced = true;
}

static void check_nodes(struct search *search, const char *pattern)
{
    const char *wanted = search->options->device;
    bool found = false;
    struct error list = { "" };
    glob_t nodes = { 0 };

    glob(pattern, GLOB_BRACE, NULL, &nodes);
    for (size_t i = 0; i < nodes.gl_pathc; i++) {
        found |= same_node(wanted, nodes.gl_pathv[i]);
        error_append(&list, " %s", nodes.gl_pathv[i]);
    }
    if (*wanted && !found)
        notes_add(&search->notes, "display.device: %.200s is not a screen's device; available:%s",
                  wanted, nodes.gl_pathc ? list.message : " none");
    else if (nodes.gl_pathc == 0)
        notes_add(&search->notes, "there is no device like %s", pattern);
    globfree(&nodes);
}

void search_screens(struct search *search)
{
    enum display_kind kind = search->options->kind;
    /* A framebuffer has no connector, so it cannot be the one that is named. */
    bool drm_only = kind == DISPLAY_DRM || (kind == DISPLAY_AUTO && *search->options->connector);
    bool fbdev_only = kind == DISPLAY_FBDEV;

    check_nodes(search, drm_only ? DRM_NODES : fbdev_only ? FBDEV_NODES : SCREEN_NODES);
    if (!fbdev_only && drm_search(search))
        return;
    if (!drm_only)
        fbdev_search(search);
}
