/* Folders and files for a test to spoil, and what the code under test logs. */
#pragma once

#include <stddef.h>

struct scratch_path {
    char text[256];
};

/* A new, empty folder, which is removed when the test program ends. */
struct scratch_path scratch_folder(void);
struct scratch_path scratch_join(const char *folder, const char *name);

void scratch_write(const char *path, const void *bytes, size_t length);
/* The contents and then a NUL, for the caller to free. `length` may be NULL. */
char *scratch_read(const char *path, size_t *length);

/* Diverts standard error until scratch_log_end(), whose text the caller frees. */
void scratch_log_begin(void);
char *scratch_log_end(void);
