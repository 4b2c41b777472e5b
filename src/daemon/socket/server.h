/*
 * The control socket, open only to its owner and root. It never blocks, and
 * takes one line at a time when the loop has nothing better to do.
 */
#pragma once

#include "base/error.h"

struct daemon;
struct server;

struct server *server_open(struct daemon *daemon, const char *path, struct error *err);
/* Accepts NULL. */
void server_close(struct server *server);
