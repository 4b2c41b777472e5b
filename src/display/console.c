#include "display/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "base/log.h"
#include "base/util.h"

struct console {
    int fd;
    int screen_mode, keyboard_mode; /* to give back */
};

static bool is_virtual_console(int fd)
{
    char type;

    return isatty(fd) && ioctl(fd, KDGKBTYPE, &type) == 0;
}

static int open_console(void)
{
    if (is_virtual_console(STDIN_FILENO))
        return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);

    int fd = open("/dev/tty", O_RDWR | O_NOCTTY | O_CLOEXEC);

    if (fd < 0 || is_virtual_console(fd))
        return fd;
    close(fd);
    return -1;
}

static void bring_to_front(int fd)
{
    unsigned device;

    if (ioctl(fd, TIOCGDEV, &device) == 0)
        ioctl(fd, VT_ACTIVATE, (unsigned long)minor(device));
}

static void set_modes(int fd, int screen_mode, int keyboard_mode)
{
    if (ioctl(fd, KDSETMODE, (unsigned long)screen_mode) < 0 ||
        ioctl(fd, KDSKBMODE, (unsigned long)keyboard_mode) < 0)
        log_warning("cannot set the console's mode: %s", strerror(errno));
}

struct console *console_take(bool lock)
{
    int fd = open_console();

    if (fd < 0)
        return NULL;

    struct console *console = allocate(1, sizeof(*console));

    console->fd = fd;
    ioctl(fd, KDGETMODE, &console->screen_mode);
    ioctl(fd, KDGKBMODE, &console->keyboard_mode);
    if (lock)
        bring_to_front(fd);
    /* The kernel refuses to switch away from KD_GRAPHICS, so that needs no call of its own. */
    set_modes(fd, KD_GRAPHICS, lock ? K_OFF : console->keyboard_mode);
    return console;
}

static void give_back(int fd, int screen_mode, int keyboard_mode)
{
    /* Keys pressed during play must not reach the shell afterwards. */
    tcflush(fd, TCIFLUSH);
    set_modes(fd, screen_mode, keyboard_mode);
    close(fd);
}

void console_release(struct console *console)
{
    if (!console)
        return;
    give_back(console->fd, console->screen_mode, console->keyboard_mode);
    free(console);
}

void console_reset(void)
{
    int fd = open_console();

    if (fd >= 0)
        give_back(fd, KD_TEXT, K_UNICODE);
}
