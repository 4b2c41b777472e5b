/* A backup at a path that the operator names. Only `ctl` and scripts open such paths. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* Copies what store_export() gave. `path` gets all of it, for its owner only, or stays as it is. */
bool backup_file_save(int fd, const char *path, struct error *err);
/* Returns a descriptor for store_import(), or -1. */
int backup_file_open(const char *path, struct error *err);

/* Copies the first `size` bytes of a file. Sets errno on failure. */
bool copy_bytes(int from, int to, int64_t size);
