#include "daemon/socket/unix_socket.h"

#include <errno.h>
#include <linux/sockios.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <unistd.h>

union one_descriptor {
    char bytes[CMSG_SPACE(sizeof(int))];
    struct cmsghdr header;
};

bool socket_address(const char *path, struct sockaddr_un *address, struct error *err)
{
    *address = (struct sockaddr_un){ .sun_family = AF_UNIX };
    if (strlen(path) >= sizeof(address->sun_path))
        return error_set(err, "%s: a socket's path is at most %zu bytes", path,
                         sizeof(address->sun_path) - 1);
    memcpy(address->sun_path, path, strlen(path) + 1);
    return true;
}

int socket_connect(const struct sockaddr_un *address, int seconds)
{
    struct timeval patience = { .tv_sec = seconds };
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (fd < 0)
        return -1;
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof(patience));
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
    /* With a time-out set, even being stopped and resumed interrupts a call. */
    if (TEMP_FAILURE_RETRY(connect(fd, (const struct sockaddr *)address, sizeof(*address))) == 0)
        return fd;

    int cause = errno;

    close(fd);
    errno = cause;
    return -1;
}

ssize_t socket_send(int fd, const char *data, size_t size, int attachment)
{
    union one_descriptor control = { 0 };
    struct iovec part = { (void *)data, size };
    struct msghdr message = { .msg_iov = &part, .msg_iovlen = 1 };

    if (attachment >= 0) {
        control.header.cmsg_len = CMSG_LEN(sizeof(int));
        control.header.cmsg_level = SOL_SOCKET;
        control.header.cmsg_type = SCM_RIGHTS;
        memcpy(control.bytes + CMSG_LEN(0), &attachment, sizeof(int));
        message.msg_control = &control;
        message.msg_controllen = sizeof(control);
    }
    return TEMP_FAILURE_RETRY(sendmsg(fd, &message, MSG_NOSIGNAL));
}

bool socket_has_unread(int fd)
{
    int bytes = 0;

    ioctl(fd, SIOCOUTQ, &bytes);
    return bytes > 0;
}

ssize_t socket_receive(int fd, void *data, size_t size, int *attachment)
{
    union one_descriptor control = { 0 };
    struct iovec part = { data, size };
    struct msghdr message = {
        .msg_iov = &part,
        .msg_iovlen = 1,
        .msg_control = &control,
        .msg_controllen = CMSG_LEN(sizeof(int)), /* the padding would admit a second */
    };
    ssize_t received = TEMP_FAILURE_RETRY(recvmsg(fd, &message, MSG_CMSG_CLOEXEC));

    if (received > 0 && control.header.cmsg_type == SCM_RIGHTS) {
        if (*attachment >= 0)
            close(*attachment);
        memcpy(attachment, control.bytes + CMSG_LEN(0), sizeof(int));
    }
    return received;
}
