#include "daemon/paths.h"

#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "daemon/socket/unix_socket.h"

#define SYSTEM_CONFIG "/etc/mousehole/mousehole.conf"
#define SERVICE_RUNTIME_DIR "/run/mousehole"
#define SERVICE_STATE_DIR "/var/lib/mousehole"
#define SOCKET_NAME "control.sock"

struct path path_of(const char *format, ...)
{
    struct path path;
    va_list args;

    va_start(args, format);
    vsnprintf(path.text, sizeof(path.text), format, args);
    va_end(args);
    return path;
}

/* False when nothing is there. Going by the program's own place lets one build serve any prefix. */
static bool find_from_program(const char *relative, struct path *found)
{
    struct path program;

    if (!realpath("/proc/self/exe", program.text))
        return false;
    *strrchr(program.text, '/') = '\0';
    return realpath(path_of("%s/%s", program.text, relative).text, found->text) != NULL;
}

/* The XDG specification has empty and relative values ignored. */
static const char *folder_from_environment(const char *name)
{
    const char *folder = getenv(name);

    return folder && folder[0] == '/' ? folder : NULL;
}

static const char *home(void)
{
    const char *folder = folder_from_environment("HOME");

    if (folder)
        return folder;

    const struct passwd *user = getpwuid(getuid());

    return user ? user->pw_dir : "/nonexistent";
}

/* A killed kiosk leaves its socket behind, so the file alone proves nothing. */
static bool is_listening(const char *path)
{
    struct sockaddr_un address;
    struct error err;
    int fd = socket_address(path, &address, &err) ? socket_connect(&address, 1) : -1;

    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

bool paths_assets(struct path *path, struct error *err)
{
    if (find_from_program("assets", path) || find_from_program(BIN_TO_ASSETS, path))
        return true;
    return error_set(err, "cannot find the pictures and sounds in assets or %s beside the program",
                     BIN_TO_ASSETS);
}

struct path paths_config(void)
{
    struct path folder;

    if (find_from_program(BIN_TO_CONFIG, &folder))
        return path_of("%s/mousehole.conf", folder.text);
    return path_of(SYSTEM_CONFIG);
}

struct path paths_state_dir(void)
{
    const char *service = folder_from_environment("STATE_DIRECTORY");
    const char *user = folder_from_environment("XDG_STATE_HOME");

    if (service)
        return path_of("%s", service);
    if (user)
        return path_of("%s/mousehole", user);
    return path_of("%s/.local/state/mousehole", home());
}

struct path paths_checked_state_dir(void)
{
    return access(SERVICE_STATE_DIR, F_OK) == 0 ? path_of(SERVICE_STATE_DIR) : paths_state_dir();
}

static struct path socket_folder(void)
{
    const char *service = folder_from_environment("RUNTIME_DIRECTORY");
    const char *user = folder_from_environment("XDG_RUNTIME_DIR");

    if (service)
        return path_of("%s", service);
    if (user)
        return path_of("%s/mousehole", user);
    return path_of("%s/.mousehole", home());
}

struct path paths_socket(void)
{
    struct path folder = socket_folder();

    /* A failure shows, with its cause, when the socket is bound. */
    mkdir(folder.text, S_IRWXU);
    return path_of("%s/" SOCKET_NAME, folder.text);
}

struct path paths_ctl_socket(void)
{
    struct path own = path_of("%s/" SOCKET_NAME, socket_folder().text);

    return is_listening(own.text) ? own : path_of(SERVICE_RUNTIME_DIR "/" SOCKET_NAME);
}
