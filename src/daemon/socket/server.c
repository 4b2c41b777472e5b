#include "daemon/socket/server.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "daemon/commands/commands.h"
#include "daemon/socket/unix_socket.h"
#include "daemon/worker.h"
#include "store/archive.h"

enum { MAX_CLIENTS = 32, PRIORITY = SD_EVENT_PRIORITY_IDLE };

struct client {
    struct server *server;
    sd_event_source *source; /* NULL for a free place */
    uint64_t last_turn;
    char line[COMMAND_LINE_SIZE];
    size_t length;
    int enclosure;        /* a descriptor that came with the line, or -1 */
    struct call *call;    /* a slow one; until it ends, the client is not watched */
    struct answer answer; /* while it has text, nothing more is read */
    size_t sent;
    bool refused; /* the connection ends with this answer */
    bool lent;    /* a descriptor went with an earlier one */
};

struct server {
    struct daemon *daemon;
    struct sockaddr_un address;
    sd_event_source *source;
    /* By whether a command uses the disk, so that no other waits for one. */
    struct worker *workers[2];
    uint64_t turns;
    struct client clients[MAX_CLIENTS];
};

static struct worker *worker_for(const struct server *server, const struct call *call)
{
    return server->workers[call->command->uses_disk];
}

static void drop_attachment(struct answer *answer)
{
    if (answer->text && answer->attachment >= 0)
        close(answer->attachment);
    answer->attachment = -1;
}

static void drop_answer(struct client *client)
{
    drop_attachment(&client->answer);
    free(client->answer.text);
    client->answer.text = NULL;
    client->sent = 0;
}

static void drop_client(struct client *client)
{
    if (!client->source)
        return;
    if (client->call && client->call != worker_job(worker_for(client->server, client->call)))
        call_discard(client->call);
    client->call = NULL;
    if (client->enclosure >= 0)
        close(client->enclosure);
    drop_answer(client);
    client->source = sd_event_source_disable_unref(client->source);
}

/* Slow calls take their turns in the order in which they came. */
static void keep_worker_busy(struct server *server, struct worker *worker)
{
    struct client *next = NULL;

    for (struct client *c = server->clients; c < server->clients + MAX_CLIENTS; c++)
        if (c->call && worker_for(server, c->call) == worker &&
            (!next || c->last_turn < next->last_turn))
            next = c;
    if (next && !worker_job(worker))
        worker_start(worker, next->call);
}

static void work(void *call)
{
    call_work(call);
}

static void on_worked(void *context, void *job)
{
    struct server *server = context;
    struct call *call = job;
    struct client *client = server->clients;
    struct worker *worker = worker_for(server, call);

    while (client < server->clients + MAX_CLIENTS && client->call != call)
        client++;
    if (client == server->clients + MAX_CLIENTS) {
        call_discard(call);
    } else if (!call_resume(call)) {
        client->call = NULL;
        client->answer = call_end(call);
        client->last_turn = ++server->turns;
        sd_event_source_set_io_events(client->source, EPOLLOUT);
        sd_event_source_set_enabled(client->source, SD_EVENT_ON);
    }
    keep_worker_busy(server, worker);
}

static void run_command(struct client *client)
{
    struct call *call = call_begin(client->server->daemon, client->line, client->length,
                                   FROM_SOCKET, client->enclosure);

    client->length = 0;
    client->enclosure = -1;
    if (call->slow) {
        client->call = call;
        sd_event_source_set_enabled(client->source, SD_EVENT_OFF);
        keep_worker_busy(client->server, worker_for(client->server, call));
    } else {
        call_work(call);
        client->answer = call_end(call);
    }
}

/* Takes no more than one line from the socket, which stays readable if there is another. */
static bool read_command(struct client *client, int fd)
{
    char *space = client->line + client->length;
    ssize_t size = recv(fd, space, sizeof(client->line) - client->length, MSG_PEEK);

    if (size < 0)
        return errno == EAGAIN;
    if (size == 0 && client->length == 0)
        return false;

    char *newline = memchr(space, '\n', size);

    if (size > 0 &&
        socket_receive(fd, space, newline ? newline + 1 - space : size, &client->enclosure) < 0)
        return false;
    client->length += newline ? newline - space : size;
    client->refused = client->length == sizeof(client->line);
    if (newline || size == 0 || client->refused)
        run_command(client);
    return true;
}

/* Unread, a stalled client's screenshots would fill the memory, and its backups the disk. */
static void limit_attachments(struct client *client, int fd)
{
    struct error err;

    if (client->answer.attachment >= 0 && client->lent && socket_has_unread(fd)) {
        drop_answer(client);
        error_set(&err, "read the earlier answers before asking for another file");
        client->answer.text = line_of_failure(&err);
        client->answer.length = strlen(client->answer.text);
        client->refused = true;
    }
}

static bool write_answer(struct client *client, int fd)
{
    limit_attachments(client, fd);

    const char *rest = client->answer.text + client->sent;
    ssize_t size =
        socket_send(fd, rest, client->answer.length - client->sent, client->answer.attachment);

    if (size < 0)
        return errno == EAGAIN;
    client->lent |= client->answer.attachment >= 0;
    drop_attachment(&client->answer);
    client->sent += size;
    if (rest[size])
        return true;
    drop_answer(client);
    return !client->refused;
}

static int on_client(sd_event_source *source, int fd, uint32_t events, void *context)
{
    struct client *client = context;

    (void)events;
    client->last_turn = ++client->server->turns;

    bool alive = client->answer.text || read_command(client, fd);

    if (alive && client->answer.text)
        alive = write_answer(client, fd);
    if (alive)
        sd_event_source_set_io_events(source, client->answer.text ? EPOLLOUT : EPOLLIN);
    else
        drop_client(client);
    return 0;
}

static bool gives_way_before(const struct client *a, const struct client *b)
{
    return !a->call != !b->call ? !a->call : a->last_turn < b->last_turn;
}

/* With every place taken the quietest client gives way, but last of all one that waits for us. */
static struct client *make_room(struct server *server)
{
    struct client *quietest = server->clients;

    for (struct client *c = server->clients; c < server->clients + MAX_CLIENTS; c++) {
        if (!c->source)
            return c;
        if (gives_way_before(c, quietest))
            quietest = c;
    }
    drop_client(quietest);
    return quietest;
}

/* Owns the descriptor from here on, even when it fails. */
static int watch(sd_event *loop, sd_event_source **source, int fd, sd_event_io_handler_t handler,
                 void *context)
{
    int result = sd_event_add_io(loop, source, fd, EPOLLIN, handler, context);

    if (result < 0) {
        close(fd);
        return result;
    }
    sd_event_source_set_io_fd_own(*source, true);
    return sd_event_source_set_priority(*source, PRIORITY);
}

static int on_connection(sd_event_source *source, int listener, uint32_t events, void *context)
{
    struct server *server = context;
    int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);

    (void)source, (void)events;
    if (fd < 0)
        return 0;

    struct client *client = make_room(server);

    *client = (struct client){ .server = server, .last_turn = ++server->turns, .enclosure = -1 };
    watch(server->daemon->loop, &client->source, fd, on_client, client);
    return 0;
}

/* A socket that a killed kiosk left is removed. Anything else at the path is somebody's. */
static bool clear_path(const struct sockaddr_un *address, struct error *err)
{
    struct stat info;

    if (lstat(address->sun_path, &info) != 0)
        return true;
    if (!S_ISSOCK(info.st_mode))
        return error_set(err, "something that is not a socket is there");

    int other = socket_connect(address, 1);

    if (other >= 0)
        close(other);
    if (other >= 0 || errno == EAGAIN)
        return error_set(err, "another kiosk is listening there; choose a path with --socket");
    return (errno == ECONNREFUSED && unlink(address->sun_path) == 0) ||
           error_set(err, "%s", strerror(errno));
}

static bool listen_at(struct server *server, struct error *err)
{
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

    if (fd < 0)
        return error_set(err, "%s", strerror(errno));
    /* bind() gives the file the socket's own mode, so it is never open to others. */
    if (fchmod(fd, S_IRUSR | S_IWUSR) != 0 ||
        bind(fd, (const struct sockaddr *)&server->address, sizeof(server->address)) != 0 ||
        listen(fd, SOMAXCONN) != 0) {
        error_set(err, "%s", strerror(errno));
        close(fd);
        return false;
    }
    int result = watch(server->daemon->loop, &server->source, fd, on_connection, server);

    return result >= 0 || error_set(err, "%s", strerror(-result));
}

struct server *server_open(struct daemon *daemon, const char *path, struct error *err)
{
    struct server *server = allocate(1, sizeof(*server));

    server->daemon = daemon;
    for (size_t i = 0; i < ARRAY_LEN(server->workers); i++)
        server->workers[i] = worker_create(daemon->loop, work, on_worked, server, err);
    if (server->workers[0] && server->workers[1] && socket_address(path, &server->address, err)) {
        if (clear_path(&server->address, err) && listen_at(server, err))
            return server;
        error_prefix(err, "cannot listen on %s", path);
    }
    server_close(server);
    return NULL;
}

void server_close(struct server *server)
{
    if (!server)
        return;
    for (int i = 0; i < MAX_CLIENTS; i++)
        drop_client(&server->clients[i]);
    store_cancel_archiving(server->daemon->store);
    for (size_t i = 0; i < ARRAY_LEN(server->workers); i++)
        call_discard(worker_destroy(server->workers[i]));
    if (server->source)
        unlink(server->address.sun_path);
    sd_event_source_unref(server->source);
    free(server);
}
