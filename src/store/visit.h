/* What another thread than the writer's needs in order to open the database for itself. */
#pragma once

#include "store/backup.h"

struct visit {
    pthread_mutex_t lock;        /* while a visitor holds it, only a restore replaces the file */
    const struct folder *folder; /* NULL when the database is in memory */
    struct file_path path;
    struct cancel cancel;
};
