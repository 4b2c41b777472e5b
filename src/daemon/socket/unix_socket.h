/* The two ends of the control socket share this: a Unix stream that can carry one descriptor. */
#pragma once

#include <sys/socket.h>
#include <sys/un.h>

#include "base/error.h"

bool socket_address(const char *path, struct sockaddr_un *address, struct error *err);
/* Returns a blocking socket, or -1 with errno set. Any call on it gives up after `seconds`. */
int socket_connect(const struct sockaddr_un *address, int seconds);

/* Like send() and recv(). An attachment of -1 is none; one received closes the one before. */
ssize_t socket_send(int fd, const char *data, size_t size, int attachment);
ssize_t socket_receive(int fd, void *data, size_t size, int *attachment);

/* Whether the other end has yet to read some of what was sent. */
bool socket_has_unread(int fd);
