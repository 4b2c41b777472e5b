#include "base/util.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size ? size : 1);

    if (!memory) {
        log_error("out of memory");
        abort();
    }
    return memory;
}

char *allocate_text(const char *text)
{
    size_t size = strlen(text) + 1;

    return memcpy(allocate(size, 1), text, size);
}

void copy_text(char *buffer, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);

    memmove(buffer, text, length);
    buffer[length] = '\0';
}

size_t byte_order_mark(const char *text)
{
    static const char mark[] = "\ufeff";

    return strncmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}
