/*
 * The virtual console under a local screen: the one on standard input, or
 * else the controlling terminal. While it is taken, the kernel draws no text
 * or cursor over the picture and switches to no other console.
 */
#pragma once

#include <stdbool.h>

struct console;

/*
 * NULL when there is no virtual console. `lock` also brings it to the front
 * and turns its keyboard off, so that neither Ctrl-C nor Ctrl-Alt-Del acts.
 */
struct console *console_take(bool lock);
/* Accepts NULL. */
void console_release(struct console *console);

/* Gives text and keyboard back to a console whose taker was killed. */
void console_reset(void);
