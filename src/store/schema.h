/* The database's tables, and the way to them from every earlier version. */
#pragma once

#include "store/sql.h"

/* Only reads. Fails for a database of another program or of a newer release. */
enum outcome schema_recognise(sqlite3 *db, struct error *err);

/* Brings an empty or older database up to date, wholly or not at all. */
int schema_migrate(sqlite3 *db);

/* For a file from outside: migrates it, and fails unless its tables are then exactly ours. */
enum outcome schema_verify(sqlite3 *db, struct error *err);
