/* Commands that run the cabinet. */
#include "daemon/commands/commands.h"
#include "store/values.h"

bool command_service(struct call *call)
{
    kiosk_open_service(call->daemon->kiosk);
    return true;
}

bool command_open(struct call *call)
{
    schedule_override(call->daemon, OPENING_OPEN);
    return true;
}

bool command_close(struct call *call)
{
    schedule_override(call->daemon, OPENING_CLOSED);
    return true;
}

bool command_follow_hours(struct call *call)
{
    schedule_override(call->daemon, OPENING_BY_HOURS);
    return true;
}

bool command_clear_credits(struct call *call)
{
    cashier_clear(call->daemon);
    call->slow = call_await_disk;
    return true;
}

bool command_reload(struct call *call)
{
    return daemon_reload(call->daemon) ||
           error_set(call->err, "%s", call->daemon->config.fault.message);
}

bool command_reset_settings(struct call *call)
{
    store_clear_shelf(call->daemon->store, SHELF_MENU);
    call->slow = call_await_disk;
    return true;
}
