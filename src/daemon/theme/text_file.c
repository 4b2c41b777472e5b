#include "daemon/theme/text_file.h"

#include <errno.h>
#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"

static bool read_utf8(const char *path, char *text, int max_bytes, struct error *err)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    int characters, widest;

    if (fd < 0)
        return error_set(err, "%s", strerror(errno));

    ssize_t size = read(fd, text, max_bytes + 1);
    int cause = errno;

    close(fd);
    if (size < 0)
        return error_set(err, "%s", strerror(cause));
    if (size > max_bytes)
        return error_set(err, "it is larger than %d bytes", max_bytes);
    if (memchr(text, '\0', size) || !FcUtf8Len((FcChar8 *)text, (int)size, &characters, &widest))
        return error_set(err, "it is not UTF-8 text; save it as UTF-8");
    return true;
}

char *read_text_file(const char *path, int max_bytes, struct error *err)
{
    char *text = allocate(max_bytes + 2, 1);
    char *to = text;

    if (!read_utf8(path, text, max_bytes, err)) {
        error_prefix(err, "%s", path);
        free(text);
        return NULL;
    }
    for (const char *from = text; *from; from++) {
        if (byte_order_mark(from))
            from += byte_order_mark(from) - 1;
        else if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    return text;
}
