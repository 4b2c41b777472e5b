/*
 * A script's FILE is opened here. A client's is opened by the client, and only
 * descriptors cross the socket, so the daemon opens no path of a client's choosing.
 */
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"
#include "daemon/commands/commands.h"
#include "daemon/records/records.h"
#include "store/archive.h"
#include "store/backup_file.h"

static bool back_up(struct call *call)
{
    struct stat status = { 0 };

    call_await_disk(call);

    int copy = store_export(call->daemon->store, call->err);

    if (copy < 0)
        return false;
    fstat(copy, &status);
    json_object_set_new(call->reply, "bytes", json_integer(status.st_size));
    if (call->origin == FROM_SOCKET) {
        call->attachment = copy;
        return true;
    }
    bool saved = backup_file_save(copy, call->arguments[0], call->err);

    close(copy);
    return saved;
}

bool command_backup(struct call *call)
{
    call->slow = back_up;
    return true;
}

static bool restore(struct call *call)
{
    struct file_path former;

    if (!store_import(call->daemon->store, call->enclosure, &former, call->err))
        return error_prefix(call->err, "%.200s", call->arguments[0]);
    log_info("restored a backup; the former database is kept as %s", former.text);
    json_object_set_new(call->reply, "former", json_text(former.text));
    return true;
}

static bool tell_kiosk(struct call *call)
{
    records_catch_up(call->daemon);
    kiosk_scores_replaced(call->daemon->kiosk);
    daemon_serve_kiosk(call->daemon);
    return true;
}

bool command_restore(struct call *call)
{
    if (call->origin == FROM_SCRIPT)
        call->enclosure = backup_file_open(call->arguments[0], call->err);
    else if (call->enclosure < 0)
        error_set(call->err, "the open file must come with the line, as `mousehole ctl` sends it");
    call->slow = restore;
    call->then = tell_kiosk;
    return call->enclosure >= 0;
}
